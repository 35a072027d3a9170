// Generated from src/ by `npm run build`. Do not edit.
import {
  JsonDocument,
  createJsonParser
} from "./chunk-JYEVVZM6.js";
import "./chunk-K3WTOLX2.js";
import "./chunk-AK6U6T2D.js";
import "./chunk-RWQKTZEP.js";
export {
  JsonDocument,
  createJsonParser
};
