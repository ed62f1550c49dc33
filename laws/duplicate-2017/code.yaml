format: 1
id: duplicate-2017
title: Laws of Duplicate Bridge 2017
edition: The 2017 code, with the amendments of 2017 (Law 26B) and 2024 (Laws 73 and 89)
source: World Bridge Federation, Laws of Duplicate Bridge 2017
notice: This is our paraphrase. No federation endorses it, and the law book prevails.
after-judgement: right-of-appeal

late-call:
  fact: board-scored
  when: {ruling-request-time: [in-time, too-late]}
  beside: [play-over]

common:
  - revoke
  - lead-out-of-turn
  - opening-lead-out-of-turn
  - insufficient-bid
  - call-out-of-rotation
  - exposed-card
  - unauthorized-information
  - misinformation
  - claim
  - change-of-call
  - card-played
  - penalty-card
  - lead-restriction
  - wrong-number-of-cards
  - wrong-board
  - inadmissible-call
  - fouled-board
  - disputed-score

# `adjudicator score` reads these too.
parameters:
  average-imps: {ask: "At teams, how many IMPs is average plus worth?", type: count, from: 2, to: 6, value: 3, law: 12C2(b)}
  average-imps-at-pairs: {ask: "At IMP pairs, how many IMPs is average plus worth?", type: count, from: 2, to: 6, value: 3, law: 12C2(b)}

names:
  offender: {plain: the offender, fact: offender-seat, words: [North, East, South, West]}
  partner: {plain: the offender's partner, fact: offender-seat, words: [South, West, North, East]}
  lho: {plain: the player on the offender's left, fact: offender-seat, words: [East, South, West, North]}
  rho: {plain: the player on the offender's right, fact: offender-seat, words: [West, North, East, South]}
  offenders: {plain: the offenders, fact: offender-seat, words: [North-South, East-West, North-South, East-West]}
  non-offenders: {plain: the non-offenders, fact: offender-seat, words: [East-West, North-South, East-West, North-South]}
  declarer: {plain: declarer, fact: declarer-seat, words: [North, East, South, West]}
  dummy: {plain: dummy, fact: declarer-seat, words: [South, West, North, East]}
  suit: {plain: that suit, fact: suit, words: [spades, hearts, diamonds, clubs]}
  forbidden-suit: {plain: that suit, fact: forbidden-suit, words: [spades, hearts, diamonds, clubs]}
  # For a player who has broken no law, such as one who paused.
  players-partner: {plain: that player's partner, fact: offender-seat, words: [South, West, North, East]}
  opponents: {plain: the opponents, fact: offender-seat, words: [East-West, North-South, East-West, North-South]}

moments:
  after-auction: {when: "When the auction ends, before the opening lead", past: [{play-over: yes}, {board-scored: yes}, {ruling-request-time: [in-time, too-late]}]}
  after-play: {when: After play ends, past: [{play-over: yes}, {board-scored: yes}, {ruling-request-time: [in-time, too-late]}]}
