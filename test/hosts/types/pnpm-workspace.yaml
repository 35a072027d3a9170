# Nothing here runs, so the peers' implementations are not needed.
autoInstallPeers: false
