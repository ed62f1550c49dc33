# Facts that many topics share.

facts:
  offender:
    ask: Whose card was it?
    complete: yes
    choices:
      defender: {label: A defender, means: The offender is a defender}
      declarer: {label: "Declarer, from hand", means: The card is from declarer's hand}
      dummy: {label: Dummy, means: The card is dummy's}
  play-over:
    ask: Has play of the board ended?
    type: yes-no
    yes: Play has ended
    no: You were called before play ended
  offender-seat:
    ask: Where does the offender sit?
    type: wording
    choices:
      north: {label: North, means: The offender is North}
      east: {label: East, means: The offender is East}
      south: {label: South, means: The offender is South}
      west: {label: West, means: The offender is West}
  declarer-seat:
    ask: Who is declarer?
    type: wording
    choices:
      north: {label: North, means: Declarer is North}
      east: {label: East, means: Declarer is East}
      south: {label: South, means: Declarer is South}
      west: {label: West, means: Declarer is West}
  suit: {ask: "Which suit is the card?", type: wording, scoped: yes, choices: [spades, hearts, diamonds, clubs]}
  forbidden-suit: {ask: "Which suit has declarer forbidden?", type: wording, choices: [spades, hearts, diamonds, clubs]}
  # Asked under `as`, so that an answer carried over from an earlier ruling is not taken for this one's.
  named-suit: {ask: "Which suit did declarer name?", type: wording, scoped: yes, choices: [spades, hearts, diamonds, clubs]}
  second-suit: {ask: "Did declarer forbid a second suit? Skip this if not.", type: wording, scoped: yes, choices: [spades, hearts, diamonds, clubs]}
  third-suit: {ask: "Did declarer forbid a third suit? Skip this if not.", type: wording, scoped: yes, choices: [spades, hearts, diamonds, clubs]}
  fourth-suit: {ask: "Did declarer forbid a fourth suit? Skip this if not.", type: wording, scoped: yes, choices: [spades, hearts, diamonds, clubs]}
  new-card-suit: {ask: "Which suit is {offender}'s wrong card, the one that comes off the trick?", type: wording, scoped: yes, choices: [spades, hearts, diamonds, clubs]}

seating:
  - {when: {offender: defender}, player: offender, sits: [left, right], of: declarer, why: A defender sits next to declarer.}
  - {when: {offender: declarer}, player: offender, sits: same, of: declarer, why: That is not declarer's seat.}
  - {when: {offender: dummy}, player: offender, sits: opposite, of: declarer, why: Dummy sits opposite declarer.}
