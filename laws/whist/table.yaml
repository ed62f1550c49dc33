# Facts that many topics share.

facts:
  trump-card-turned:
    ask: Had the trump card been turned up when this was pointed out?
    type: yes-no
    yes: The trump card had been turned up
    no: The trump card had not been turned up
  all-hands-thrown:
    ask: Have all four players thrown their cards face up?
    type: yes-no
    yes: All four players threw their cards face up
    no: The hand was not thrown in by all four players
    law: "59"
  partners-consulted:
    ask: Have the two opponents of {offender} consulted about which penalty to take?
    type: yes-no
    yes: The opponents consulted about which penalty to take
    no: The opponents have not consulted about the penalty
    law: "84"
    authority: Cavendish, Case X, and our reading of Law 84
    help: >-
      Asking partner which penalty to take is consulting, even if partner stays silent. Asking which of them will choose
      is not. If a penalty had been demanded before any such talk, answer no: that demand is final. Answer no too if
      only one penalty was still open when they spoke.
  offender-seat: {ask: "Where does the offender sit?", type: wording, choices: [north, east, south, west]}
  dealer-seat: {ask: "Where does the dealer sit?", type: wording, choices: [north, east, south, west]}
  suit: {ask: "Which suit is called?", type: wording, choices: [spades, hearts, diamonds, clubs]}

seating:
  - when: {trump-card-fault: [left-down, taken-early]}
    player: offender
    sits: same
    of: dealer
    why: The trump card is the dealer's.

# Here the offender is the player who is bound.
in-force:
  - kind: callable-card
    law: "56"
    say: "{Offender} has an exposed card, which may be called"
    still: Does {offender} still have an exposed card on the table?
    ends-when:
      [{revoke-stage: [hand-over, next-deal-cut]}, {hand-stage: [hand-over, next-deal-cut]}, {hand-played-out: yes}]
    follow-ups:
      {when: "{Offender}'s card is called", say: It cannot force a revoke., law: "56", irregularity: penalty-card}
  - kind: lead-restriction
    law: "62"
    say: A suit may be called if {offender} is the next of that side to lead
    still: Is a suit still to be called from {offenders}?
    ends-when:
      [{revoke-stage: [hand-over, next-deal-cut]}, {hand-stage: [hand-over, next-deal-cut]}, {hand-played-out: yes}]
    follow-ups:
      {when: "{Offender} is on lead", say: Wait for the suit to be called., law: "62", irregularity: lead-restriction}
