// Generated from src/ by `npm run build`. Do not edit.
import {
  ARGUMENT_TYPES,
  ArgumentParser
} from "./chunk-H3VUVN3V.js";
import {
  ANCHOR_COUNT,
  LETTER_COUNT,
  NO_ANCHOR,
  argumentErrors,
  combineDigits,
  foldAnchorCase,
  formatAnchor,
  getElement,
  hashLine,
  isReservedAnchorName,
  parseAnchor,
  parseEncoding,
  pipe,
  transform
} from "./chunk-7OWVN4U7.js";

// src/hashline/anchors/one-token.ts
var ONE_TOKEN = `
AAF AAP ABA ABB ABS ACA ACC ACE ACH ACK ACP ACS ACT ACY ADA ADC ADE ADI ADO ADR ADS AFP AGE AGR AIN AIR
ALA ALE ALK ALS ALT AMA AMB AMD AME AMI AML AMP AMS ANA ANC AND ANE ANG ANI ANK ANN ANO ANS ANT ANY APA
APE APH API APP APS APT ARA ARC ARD ARE ARG ARI ARK ARM ARN ARP ARR ARS ART ARY ASA ASC ASE ASH ASI ASK
ASP AST ASY ATA ATE ATH ATO ATS ATT AVA AVE AWS Abb Abs Acc Act Ada Adj Ads Adv Aff Age Air Ale Ali Als
Alt Amb Amy Ana And Ang Ann Ans Ant Any Api App Apr Aqu Arc Are Arg Ark Arm Arn Arr Art Asc Ash Ask Ast
Ath Atl Att Aud Auf Aug Aus Aut Avg BAD BBC BEL BER BIT BLE BMI BOX BSD BST BTC BUG BUS Bad Bag Bah Bal
Ban Bas Bat Bay Bed Bei Bel Ben Ber Bes Bet Big Bin Bio Bit Biz Blo Bob Bon Bot Bow Box Boy Bre Bro Btn
Buf Bug Bur Bus But Buy CAD CAL CAM CAN CAP CAR CAS CAT CBD CCA CCI CDC CED CEL CEO CES CHA CHE CHO CID
CLA CMD CMS CNN COD COL COM CON COR CPU CRC CRE CRM CSI CSS CTS Cab Cad Cal Cam Can Cap Car Cas Cat Cel
Cha Che Chi Cho Cit Cli Cmd Cnt Cod Col Com Con Cop Cor Cos Cou Cow Cre Cro Cur DAO DAQ DAT DAY DEC DEM
DEN DER DES DEV DFS DIR DIS DNA DNS DOC DOM DTO DVD Dal Dam Dan Dao Dar Das Dat Day Dec Deg Dem Den Dep
Der Des Det Dev Did Dig Dim Dir Dis Div Doc Dog Dom Don Dot Dou Dry Dto Dub Due Dur EAR ECH ECT EDA EDI
EEK EEP ELL ELS ELY EMA EMP EMS ENA ENC ENE ENG ENS ENT EPS ERA ERC ERE ERN ERO ERP ERR ERS ERT ERV ERY
ESA ESC ESH ESP ESS EST ETA ETF ETH ETS ETY EUR EXP EXT Eff Ein Ele Ell Emb Emp Enc Eng Ens Ent Env Equ
Err Esc Esp Ess Est Eth Exc Exp Ext Eye FAQ FDA FER FIG FIN FOR Fab Fac Fan Far Fat Fax Feb Fed Fee Fel
Few Fig Fil Fin Fit Fix Fly For Fox Fra Fre Fri Fun GAN GBT GEN GER GET GHz GIS GMT GPS GPU GRE GUI Gab
Gal Gar Gas Gem Gen Geo Ger Get Gil Git God Got Gov Gre Gro Gui HAM HER HIP HOW HSV Had Hal Ham Han Har
Has Hat Hay Hel Hen Her Het Hex Hey His Hit Hol Hom Hon Hop Hor Hot How Hub Hum Hur IAL IAM IAN IAS IBM
ICA ICC ICE ICH ICI ICK ICO ICS ICT ICY IDA IDE IDS IDs IED IEL IER IES IFA IFE IFI IFT IFY IGH IGN ILD
ILE ILI ILL IMA IME IMG IMO IMP IMS INA INC IND INE INF ING INI INK INO INS INT IOD ION IOR IOS IPA IPC
IPP IPS IPv IRA IRC IRD IRE IRS IRT ISA ISC ISE ISH ISM ISO ISP ISS IST ITA ITE ITH ITO ITS ITT ITY IVA
IVE IZE Ian Ice Ich Ide Ids Idx Ign Ill Img Imm Imp Inc Ind Inf Ing Ins Int Inv Iss Its Jac Jak Jam Jan
Jay Jer Jet Jim Job Joe Jon Jos Joy Jud Jul Jun Jur KEN KEY Kal Kar Kat Kay Kel Ken Key Kid Kim Kin Kir
Kit Kom Kon LAB LAN LAS LAY LCD LED LER LES LET LEX LEY LIB LIN LOB LOC LOG LOS LOY Lab Las Lat Law Led
Lee Leg Len Leo Les Let Lex Lib Lic Lie Lik Lim Lin Lit Liv Loc Log Los Lot Lou Low Luc MAC MAN MAP MAR
MAS MAT MAX MEA MED MEM MER MET MHz MIC MIN MIT MOD MON MOV MRI MSG Mac Mad Mag Mah Mal Man Map Mar Mas
Mat Max May Med Meg Mel Mem Men Mer Mes Met Mex Mic Mid Mil Min Mir Mis Mit Mix Mod Moh Mom Mon Mor Mos
Mot Mov Mrs Msg Mul Mur Mus Mut NAL NAS NER NES NET NEY NOT NOW NPC NUM Nam Nat Nav Neg Net Nic Nie Nil
Nit Nom Non Nor Nos Not Nov Now Num Nut OCI OCK OCR ODE ODO ODY OFF OLA OLS OME OND ONE ONG ONS ONT ONY
OPT ORA ORD ORE ORG ORK ORM ORN ORS ORT ORY OSE OSH OSP OST OTA OTE OTH OTO OTS OTT OUR OUS OUT OVE OWN
Oak Obj Obs Occ Oct Odd Off Oil One Ont Opp Ops Opt Ord Org Our Out Own PAR PAT PCI PCR PDF PER PET PHP
PID PIN PLE PMC POL POP POR POS PRE PRO PUT Pad Pag Pal Pan Par Pas Pat Pay Ped Pel Pen Per Pet Phi Pic
Pin Pod Pok Pol Pop Por Pos Pot Pow Pre Pri Pro Psi Ptr Pub Put QUE Que RAL RAM RAW REC RED REE REF REG
REL REM RES RET RFC RGB RIC RNA ROC ROL ROM RON ROP ROS ROW RUN Rad Ram Raw Ray Rec Red Ref Reg Rel Rem
Ren Rep Req Res Ret Rev Rio Rob Rod Rom Ron Ros Rot Row Roy Rub Run SAM SAN SAT SCI SCR SDL SEC SEE SEM
SEO SEQ SET SHA SIM SOC SON SQL SSL STA STE STM STR STS SUB SUM Sab Sac Sad Sal Sam San Sat Say Sch Sci
Sea Sec See Seg Sel Sem Sen Sep Seq Ser Set Sha She Sie Sig Sil Sim Sin Sir Six Sky Sol Som Son Spe Spr
Sql Src Std Ste Str Sub Sum Sun Sup Sur Sus Sym Syn Sys TCP TEM TER TES THE TIM TON TOR TPL TRY Tab Tag
Tai Tam Tan Tap Tar Tax Ted Tek Tel Ten Ter Tes Tex The Thu Tim Tip Tok Tom Ton Too Tor Tot Toy Tra Tre
Tri Tro Try Tue Tur Two Typ UAL UCK UCT UGH UID UIT ULA ULD ULE ULL ULO ULT UME UNC UND UNE UNG UNT UPS
URA URE URI URL URN URY USA USB USD USE USH UST UTC UTE UTF UTH UTO Ult Una Und Une Unt Uri Url Use VAL
VAR VED VEL VEN VER VID VIP VIS VPN Vac Val Van Var Vec Vel Ven Ver Via Vin Vir Vis Vol WAY WEB WHO WIN
Wal War Was Wat Way Web Wed Wel Wer Who Why Wie Wil Win Wir Wis Wow XML Xml YES YLE YOU YPE Yes Yet You
Zen Zip aal aan aar aat aba abb abd abe abh abi abl abo abr abs aby aca acc ace ach aci ack acl aco acs
act acy acz ada adb ade adh adi adj adm ado ads adt adv ady aea afa afe aff afi afs afx aga age agg agh
agi agn ago ags agt agu agy aha ahi ahl ahn aho ahr ahu aid ail aim ain air ais ait aja aje aji ajo aju
aka ake akh aki akk ako aks akt aku aky ala alc ald ale alf alg ali alk alm alo als alt alu aly ama amb
amd ame ami aml amm amo amp ams amt amu amy ana anc ane ang anh ani anj ank ann ano ans ant anz apa ape
aph api apl apo app apr aps apt aqu ara arb arc ard are arf arg ari ark arl arm arn aro arp arr ars art
aru ary asa asc ase ash asi ask aso asp ast asu asy asz ata ate ath ati atl ato ats att atu aty atz auc
aud auf aug aul aur aus aut aux ava ave avg avi avo avy awa awi awk awl awn aws awy axe axy aya aye ayo
ays aza aze azi azo azu azy azz bab bac bad bag bah bak bal ban bao bas bat bau bay bbc bbe bec bed bee
bef beg bei bek bel ben ber bes bet bew bia bib bid bie big bij bil bin bio bir bis bit bla ble blr bnb
boa bol bon bor bos bot bow box boy bps bra bre bro bru bst btn bud buf bug bul bur bus but buy bye cab
cad cal cam can cap car cas cat cca cci cco cdn cea ced cej cek cel cem cen cep cer ces ceu cfg cha che
chi chl chn cho chr chs cht chu chy cia cid cie cil cin cio cip cir cis cit cka cke cki cko cks ckt cla
cle cli cls cmd cmp cnt cod coe col com con cop cor cos cot cou cov cox cpp cpu cpy cre cro css csv ctl
cts ctx cue cul cup cur cus czy dad dag dal dam dan dao daq dar das dat day dbc dbo dea deb dec ded deg
dek dem den deo dep der des det dev dex dez dfs dia did dif dig din dir dis dit dob doc dog doi dom don
dos dot dra dre dro dry dst duc due dup dur dux dzi ead ean ear eat eax eba ebb eca ecd ece ech eco ect
ecz eda edd ede edi edo eds edu edy eed een eer ees efa efe eff eft ega egg ego eil ein eka eki eko eks
ekt ela eld ele elf eli ell elm eln elo elp els elt elu ely ema emb emd eme emi emm emo emp ems emu emy
ena ene eng enh eni enk enn eno ens ent enu eny enz eps equ era erb erc erd ere erg eri erk erm ern ero
ers ert erv ery esa esc ese esh esi esk eso esp ess est esy esz eta etc ete eth eti eto ets ett etu ety
etz eur eus eva ews exc exp ext eya eye fab fac fal fan far fas fat fav fax fed fee fel fen fer few ffe
fib fic fig fil fin fit fix flu fly fmt fol fon fox fra fre fte ftp fts fty ful fur gae gal gam gan gap
gar gas geb ged gee gel gem gen geo ger ges gew ght gia gie gil gin gio gis git gle gli gly god gom gon
gor gos got gov gow gra gre gro gte gua gue gui gun hab had hai hal ham han hap har hat hay hdl hea hed
hee hei hek hel hem hen her hes het hev hex hey hib hic hid hil him hin hip hir his hit hma hof hog hol
hom hon hop hor hos hot hou how hra hta hte hti htt hua hub hum hus hyp iac iad iae iah ial iam ian iao
iap iar ias iat iaz iba ibe ibi ibo ibr ibs ibt ibu ica icc ice ich ici ick icl ico ics ict icy icz ida
idd ide idi idl ido ids idx idy iec ied ief ieg iei iej iek iel iem ien ier ies iet ieu iev iew iez ifa
ife iff ifi ifo ifs ift ify iga ige igg igh igi igm ign igo igs igt igu igy ihu ija ijd ije iji ijk ijn
ijo iju ika ike ikh iki ikk iko iks ikt iku ila ild ile ili ilk ill ilm ilo ils ilt ily ima imb ime img
imi imm imo imp ims imu ina ind ine inf ing inh ini ink inn ino inq ins inv inx iny inz iod iol ion ior
ios iot iou iox ipa ipe iph ipi ipl ipo ipp ips ipt ipy iqu ira irc ird ire iri irk irl irm iro irs irt
iry isa isc isd ise ish isi isk isl ism iso isp iss ist isu isy isz ita ite ith iti ito itr its itt itu
ity itz ium ius iva ive ivi ivo ixa ixe ixo iya iza ize izi izo izu izz jac jad jah jak jal jam jan jar
jas jav jaw jay jee jem jen jer jes jet jid jie jin jit job jon jos joy jpg jud jug jun jur kah kal kan
kap kar kas kat ked kee keh kel ken ker kes ket key kid kie kil kim kin kip kir kit kle koa kok kol kom
kon kop kor kos kov kre ksi kte kul kur kus lab lad lag lah lam lan lap lar las lat lav law lay lbs lea
lec led lee leg leh lei lek lem leo lep ler les lev lew lex ley lez lia lib lic lid lie lig lij lik lim
lin lio lip lis lit liv lla lld lle lli loc lod loe log lok lon loo lop lor los lot lov low lox lst lsx
lug lus lut lux lya lyn lys mac mad mag mah mai mak mal man mar mas mat may med meg mel mem men mer mes
met mez mia mic mid mie mil mir mis mit mix mma mol mom mon mor mos mot mov moz mph msg mui mul mun mur
mus mys nad nah nak nal nam nan nap nar nas nat nav nda nde nea ned nee neg neh nej nek nel nen neo ner
nes net nev ney nez ngo nia nic nie nih nik nim nin nio nip nis nit noc nod nom non nor nos nov now npm
nte nty nut nya nym oad oba obb obe obi obl obo obs oby oca occ oce och oci ock ocl oco ocr ocs oct ocy
ocz oda odb odd ode odi odo ods odu ody oen oes off ofi oft oga oge ogg ogh ogi ogl ogn ogo ogr ogs ogy
oha ohl ohn oid oil oin oir ois oit oji oka oke oki oko oks oku ola ole olf olg oli olk oll olo ols olt
olu oly oma omb ome omi omm omo omp oms omy ona ond one ong oni onn ono ons ont ony onz ood ook ool oom
oon oop oor oot opa ope oph opi opl opo opp ops opt opy ora orb orc ord ore orf org ori ork orm orn oro
orp orr ors ort oru ory orz osa osc ose osh osi oso osp oss ost ota ote oth oti oto ots ott oub oud oug
oui oul oun oup our ous ouv oux ova ove ovi ovo ovy owa owe owi owl own owo ows owy oxy oya oyo oze ozy
pac pad pag pak pal pan par pas pat pay pdf pec ped peg pei pek pel pen per pes pet pez pha phe phi php
phy pic pid pie pig pin pip pir pis pit pla ple plt ply png pod pol pon pop por pos pot pow ppe ppo pps
ppt ppy pra pre pri pro psi psy pta pte pto ptr pts pty pun pur pus qli qrt qua que qui quo rab rac rad
raf rag rah rai raj ral ram ran rap raq rar ras rat rax ray raz rea reb rec red ree reg rei rek rel ren
rep req rer res reu rev rew rex rey rez rgb rho ria rib ric rid rie rif rig rij rik ril rim rin rio rip
rir ris rit riv rix riz rne rob roc rod roe rog rok rol rom ron rop ror ros rot rou rov rox roy roz rst
rub rud rug ruk rum rup rus rut ruz ryn rys sal sam san sar sat say sch scr sea sec sed see seg sei sek
sel sem sen sep seq ser ses sey sha she shi shr sic sid sie sig sil sim sin sis sit six ski sku sky sms
sol som son spe spo sql ssh ssl sta ste sth sti sto sts stu sty sun sup sur sus svg sym syn sys tab tag
tal tan tap tar tas tat tau tax tea tec ted tee tek tel tem ten tep ter tes tet tex tha the ths thy tic
tid til tim tin tip tml tmp tod tok tol tom ton too tor tos tot tra tre tri trl tro tsy tte tti ttp tur
two txt typ ual uan uar uat uba ubb ube ubi ubo ubs uby ucc uce uch uci uck uco uct uda udd ude udi udo
uds udu udy ued uel uem uen uer ues uet uez ufe uff uft uga uge ugg ugh ugi ugo ugs ugu uhl uid uil uin
uir uis uit uja uje uju uka uke uki uko ukt uku ula uld ule ulf ulg uli ulk ull ulo ulp uls ult ulu uly
uma umb ume umi umm umn umo ump ums umu una unc und une ung uni unj unk unn uno uns unt unu uos upa upp
ups upt upy ura urb urd ure urf urg uri url urm urn uro urs urt uru ury usa usc ush usi usk uso usp usr
uss ust usu usz uta ute utf uth uti utm uto uts utt uty utz uum uur uve uxe uye uze uzz vac van vas vat
vec ved vel ven ver ves vet vey vez via vic vid vie vig vik vil vim vin vio vir vis vit viz vod vol von
vor vos voy vre vue wal wan wap war was wat way web wed weg wei wel wen wer who why wid wie wig wij wik
wil win wis wit won wor wyn xes xff xia xic xin xis xit xiv xml xon yah yal yan yar yas yat ych ycz yen
yer yet yla yle yll yme ymi yna ync yne ynn yny yon yor you ype yre yst ysz yth ytt yun zac zag zan zar
zas zed zee zej zek zel zem zen zer zes zet zew zia zie zig zik zin zip zon zos zte zug zym zza zzo
`.trim().split(/\s/);

// src/hashline/anchors/anchor-allocator.ts
var PROBE_STRIDE = 62 ** 2 + 62 + 1;
var ONE_TOKEN_ANCHORS = ONE_TOKEN.map((name) => parseAnchor(name) ?? NO_ANCHOR);
function getWordLikeAnchor(slot) {
  const firstDigit = Math.floor(slot / LETTER_COUNT ** 2);
  const secondDigit = LETTER_COUNT + Math.floor(slot / LETTER_COUNT) % LETTER_COUNT;
  return combineDigits(firstDigit, secondDigit, LETTER_COUNT + slot % LETTER_COUNT);
}
var TIERS = [
  { slotCount: ONE_TOKEN_ANCHORS.length, getAnchor: (slot) => getElement(ONE_TOKEN_ANCHORS, slot) },
  { slotCount: 2 * LETTER_COUNT ** 3, getAnchor: getWordLikeAnchor },
  { slotCount: ANCHOR_COUNT, getAnchor: (slot) => slot },
  { slotCount: ANCHOR_COUNT, getAnchor: (slot) => slot }
];
var LAST_TIER_INDEX = TIERS.length - 1;
var foldFileKey = (fileKey) => fileKey.normalize().toLowerCase();
var AnchorAllocator = class {
  #isAllocated = new Uint8Array(ANCHOR_COUNT);
  /** Least recently shown first. */
  #allocations = /* @__PURE__ */ new Map();
  /** For each reused anchor, the keys of the files that it belonged to before. */
  #previousFileKeys = /* @__PURE__ */ new Map();
  #usageByFileKey = /* @__PURE__ */ new Map();
  #fileKeysByFoldedKey = /* @__PURE__ */ new Map();
  /**
   * For the last file and tier probed: by slot, 1 plus the slot at which a probe through it ended, or 0.
   * Without the cache, `n` identical lines would need O(n²) probe steps.
   */
  #probeCache = { fileKey: "", tierIndex: -1, endSlots: new Uint32Array(0) };
  /** The tiers before this index are exhausted for every file. */
  #firstTierIndex = 0;
  /** The position of the search for reusable anchors, which continues across the allocations of one file. */
  #reuseCursor;
  /** True once any anchor has belonged to two files. From then on, an anchor does not identify its file. */
  get hasReusedAnchors() {
    return this.#previousFileKeys.size > 0;
  }
  getAllocation(anchor) {
    return this.#allocations.get(anchor);
  }
  /** Returns true if `anchor` belonged to another file before its current one. */
  wasReused(anchor) {
    return this.#previousFileKeys.has(anchor);
  }
  /** Returns true if `anchor` is currently allocated to `file`, in the same session. */
  isAllocatedTo(file, anchor) {
    const owner = this.#allocations.get(anchor)?.file;
    return owner?.key === file.key && owner.session === file.session;
  }
  /** Returns the keys of files with anchors that differ from `fileKey` only in letter case or Unicode form. */
  listKeyVariants(fileKey) {
    if (this.#usageByFileKey.has(fileKey)) return [];
    return this.#fileKeysByFoldedKey.get(foldFileKey(fileKey)) ?? [];
  }
  /** Allocates an anchor for a line of `file`. Returns undefined if `file` has exhausted the anchors. */
  allocateAnchor(file, lineText) {
    const hash = hashLine(lineText);
    const anchor = this.#findAvailableAnchor(hash, file.key) ?? this.#findReusableAnchor(file.key);
    if (anchor === void 0) return void 0;
    const allocation = { anchor, hash, file };
    this.addAllocation(allocation);
    return allocation;
  }
  /** Adds `allocation`, replacing any earlier allocation of its anchor. */
  addAllocation(allocation) {
    const { anchor, file } = allocation;
    const previousFileKey = this.#allocations.get(anchor)?.file?.key;
    if (previousFileKey !== void 0 && previousFileKey !== file?.key) {
      this.#previousFileKeys.set(anchor, [...this.#previousFileKeys.get(anchor) ?? [], previousFileKey]);
    }
    if (file) this.#getUsage(file.key).foldedAnchors.add(foldAnchorCase(anchor));
    this.#isAllocated[anchor] = 1;
    this.#setMostRecent(allocation);
  }
  /** Makes `anchor` the last candidate for reuse, and returns it. */
  markRecentlyShown(anchor) {
    const allocation = this.#allocations.get(anchor);
    if (allocation) this.#setMostRecent(allocation);
    return anchor;
  }
  #setMostRecent(allocation) {
    if (allocation.file?.key !== this.#reuseCursor?.fileKey) this.#reuseCursor = void 0;
    this.#allocations.delete(allocation.anchor);
    this.#allocations.set(allocation.anchor, allocation);
  }
  #getUsage(fileKey) {
    const knownUsage = this.#usageByFileKey.get(fileKey);
    if (knownUsage) return knownUsage;
    this.#fileKeysByFoldedKey.set(foldFileKey(fileKey), [...this.listKeyVariants(fileKey), fileKey]);
    const usage = { foldedAnchors: /* @__PURE__ */ new Set(), tierIndex: 0 };
    this.#usageByFileKey.set(fileKey, usage);
    return usage;
  }
  #findAvailableAnchor(hash, fileKey) {
    const usage = this.#getUsage(fileKey);
    usage.tierIndex = Math.max(usage.tierIndex, this.#firstTierIndex);
    for (; usage.tierIndex < TIERS.length; usage.tierIndex++) {
      const freeAnchor = this.#probeTier(hash, fileKey, usage);
      if (freeAnchor !== void 0) return freeAnchor;
      if (usage.foldedAnchors.size === 0) this.#firstTierIndex = usage.tierIndex + 1;
      if (this.#firstTierIndex === LAST_TIER_INDEX) this.#firstTierIndex--;
      if (usage.tierIndex === LAST_TIER_INDEX - 1) {
        const reusedAnchor = this.#findReusableAnchor(fileKey);
        if (reusedAnchor !== void 0) return reusedAnchor;
      }
    }
    return void 0;
  }
  #probeTier(hash, fileKey, { tierIndex, foldedAnchors }) {
    const { slotCount, getAnchor } = getElement(TIERS, tierIndex);
    if (this.#probeCache.fileKey !== fileKey || this.#probeCache.tierIndex !== tierIndex) {
      this.#probeCache = { fileKey, tierIndex, endSlots: new Uint32Array(slotCount) };
    }
    const { endSlots } = this.#probeCache;
    const visitedSlots = [];
    let slot = hash % slotCount;
    while (visitedSlots.length < slotCount) {
      const anchor = getAnchor(slot);
      const isFree = !this.#isAllocated[anchor] && (tierIndex === LAST_TIER_INDEX || !foldedAnchors.has(foldAnchorCase(anchor)));
      if (isFree && (tierIndex === 0 || !isReservedAnchorName(formatAnchor(anchor)))) {
        for (const visitedSlot of visitedSlots) endSlots[visitedSlot] = slot + 1;
        return anchor;
      }
      visitedSlots.push(slot);
      const cachedEnd = endSlots[slot] ?? 0;
      slot = cachedEnd > 0 ? cachedEnd - 1 : (slot + PROBE_STRIDE) % slotCount;
    }
    return void 0;
  }
  /** Returns the least recently shown anchor of another file that was never allocated to `fileKey`. */
  #findReusableAnchor(fileKey) {
    const { foldedAnchors, tierIndex } = this.#getUsage(fileKey);
    const allowsCaseVariants = tierIndex === TIERS.length;
    if (this.#reuseCursor?.fileKey !== fileKey)
      this.#reuseCursor = { fileKey, allocations: this.#allocations.values() };
    const { allocations } = this.#reuseCursor;
    for (let next = allocations.next(); !next.done; next = allocations.next()) {
      const { anchor, file } = next.value;
      if (!allowsCaseVariants && foldedAnchors.has(foldAnchorCase(anchor))) continue;
      if (file && file.key !== fileKey && !this.#previousFileKeys.get(anchor)?.includes(fileKey))
        return anchor;
    }
    if (!allowsCaseVariants) this.#reuseCursor = void 0;
    return void 0;
  }
};

// src/hashline/arguments/read-arguments.ts
var PLAIN_READ_FIELDS = {
  offset: { ...ARGUMENT_TYPES.lineOffset, aliases: "start_line from_line line_start" },
  limit: { ...ARGUMENT_TYPES.positiveInteger, aliases: "max_lines num_lines" },
  end_line: { ...ARGUMENT_TYPES.positiveInteger, aliases: "to_line line_end" },
  encoding: ARGUMENT_TYPES.text
};
function joinSymbols(value) {
  const elements = [value].flat();
  const isJoinable = typeof value !== "boolean" && elements.every((element) => element === null || typeof element !== "object");
  return isJoinable ? elements.join(",") : value;
}
var PLAIN_READ_ARGUMENTS = new ArgumentParser(PLAIN_READ_FIELDS);
var READ_ARGUMENTS = new ArgumentParser({
  ...PLAIN_READ_FIELDS,
  numbers: { ...ARGUMENT_TYPES.boolean, aliases: "line_numbers" },
  outline: ARGUMENT_TYPES.boolean,
  symbol: {
    ...ARGUMENT_TYPES.text,
    schema: pipe(transform(joinSymbols), ARGUMENT_TYPES.text.schema),
    aliases: "symbols"
  }
});
function toPlainReadRequest(values) {
  const { offset, limit, end_line: lastLineNumber } = values;
  const encoding = values.encoding && parseEncoding(values.encoding);
  if (lastLineNumber === void 0) return { offset, limit, encoding };
  const firstLineNumber = offset ?? 1;
  if (limit !== void 0 || firstLineNumber < 0 || lastLineNumber < firstLineNumber) {
    throw argumentErrors.invalidArgument("end_line", "left out; send offset and limit");
  }
  return { offset, limit: lastLineNumber - firstLineNumber + 1, encoding };
}
function parsePlainReadRequest(args) {
  return toPlainReadRequest(PLAIN_READ_ARGUMENTS.parse(args));
}
function parseReadRequest(args) {
  const values = READ_ARGUMENTS.parse(args);
  const { numbers = false, outline = false } = values;
  return { ...toPlainReadRequest(values), numbers, outline, symbol: values.symbol?.trim() };
}

export {
  AnchorAllocator,
  PLAIN_READ_ARGUMENTS,
  READ_ARGUMENTS,
  parsePlainReadRequest,
  parseReadRequest
};
