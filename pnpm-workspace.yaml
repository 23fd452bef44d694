packages:
  - packages/*

# Lets `pnpm start` and `pnpm test` work on a bare clone.
verifyDepsBeforeRun: install

# No dependency needs an install script, and our own `prepare` is for npm: it calls pnpm.
ignoreScripts: true
