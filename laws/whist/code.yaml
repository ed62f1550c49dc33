format: 1
id: whist
title: Laws of Short Whist
edition: The Club Code of the Arlington and Portland Clubs, with Cavendish's footnotes and decisions
source: The Laws and Principles of Whist, by Cavendish (De La Rue, 1889, 18th edition); Project Gutenberg 51039
notice: >-
  This is our paraphrase. No club or federation endorses it, and the law book prevails. The footnotes and cases are
  Cavendish's, and are not part of the Club Code. The book has no director and no appeal: players claim their own
  penalties. Rulings are for four players. With two or three, start from "Dummy whist".

common:
  - revoke
  - lead-out-of-turn
  - exposed-card
  - misdeal
  - premature-play
  - wrong-number-of-cards
  - claim
  - honours
  - table-talk

# A side takes a plural verb, so that one sentence fits both "the opponents" and "East-West".
names:
  offender: {plain: the offender, fact: offender-seat, words: [North, East, South, West]}
  partner: {plain: the offender's partner, fact: offender-seat, words: [South, West, North, East]}
  lho: {plain: the player on the offender's left, fact: offender-seat, words: [East, South, West, North]}
  rho: {plain: the player on the offender's right, fact: offender-seat, words: [West, North, East, South]}
  offenders: {plain: the offenders, fact: offender-seat, words: [North-South, East-West, North-South, East-West]}
  non-offenders: {plain: the opponents, fact: offender-seat, words: [East-West, North-South, East-West, North-South]}
  dealer: {plain: the dealer, fact: dealer-seat, words: [North, East, South, West]}
  eldest-hand: {plain: the player on the dealer's left, fact: dealer-seat, words: [East, South, West, North]}
  dealer-partner: {plain: the dealer's partner, fact: dealer-seat, words: [South, West, North, East]}
  third-hand: {plain: the player on the dealer's right, fact: dealer-seat, words: [West, North, East, South]}
  non-dealers:
    {plain: the dealer's opponents, fact: dealer-seat, words: [East-West, North-South, East-West, North-South]}
  suit: {plain: the suit called, fact: suit, words: [spades, hearts, diamonds, clubs]}

moments:
  after-hand:
    when: When the hand is over, before the cards are mixed or cut
    past:
      - {revoke-stage: [hand-over, next-deal-cut]}
      - {hand-stage: hand-over}
