# Facts that many topics share.

facts:
  lone-hand:
    ask: Is anyone playing alone?
    type: yes-no
    yes: A player is alone
    no: Nobody is playing alone
    help: Answer yes whichever side the lone player is on.
  lone-player:
    ask: Who, if anyone, is playing alone?
    help: The offender is the player whose card or remark you were called about.
    complete: yes
    choices:
      nobody: {label: Nobody, means: Nobody is playing alone}
      offender: {label: "{Offender}", means: "{Offender} is playing alone"}
      opponent: {label: "One of {non-offenders}", means: "An opponent of {offender} is playing alone"}
      partner: {label: "{Partner}", means: "{Partner} is playing alone"}
  trump-card-turned:
    ask: Had the trump card been turned up when this was pointed out?
    type: yes-no
    yes: The trump card had been turned up
    no: The trump card had not been turned up
  trump-made:
    ask: Had trumps been made when this was pointed out?
    type: yes-no
    yes: Trumps had been made
    no: Trumps had not yet been made
    law: ["42", "90", "103"]
    help: >-
      Trumps are made when a player orders up, assists, takes up the trump card, names a suit or declares a lone hand.
      Turning up the trump card is not enough. Once play has begun, the answer is yes.
  offender-seat: {ask: "Where does the offender sit?", type: wording, choices: [north, east, south, west]}
  dealer-seat: {ask: "Where does the dealer sit?", type: wording, choices: [north, east, south, west]}
  suit: {ask: "Which suit is called?", type: wording, choices: [spades, hearts, diamonds, clubs]}

seating:
  - when:
      - {discard-fault: [not-made, change, trump-card, alone-afterwards]}
      - {wrong-count-cause: [no-discard, trump-on-pack]}
      - {exposure: trump-card-lifted}
      - {lone-declaration-fault: after-discard}
      - {early-declaration: [turned-down, threw-cards]}
      - {declaration-change: taken-up-after-pass}
    player: offender
    sits: same
    of: dealer
    why: This call is about the dealer.
  - when: {early-leader: eldest-hand}
    player: offender
    sits: left
    of: dealer
    why: The eldest hand sits on the dealer's left.
  - when: {early-leader: dealer-partner}
    player: offender
    sits: opposite
    of: dealer
    why: The dealer's partner sits opposite the dealer.

# Here the offender is the player who is bound.
in-force:
  - kind: callable-card
    law: "46"
    say: "{Offender} has an exposed card, which may be called"
    still: Does {offender} still have an exposed card on the table?
    ends-when: [{revoke-stage: [hand-over, next-deal-cut]}, {next-deal-cut: yes}, {hand-played-out: yes}]
    follow-ups:
      {when: "{Offender}'s card is called", say: It cannot force a revoke., law: "46", irregularity: penalty-card}
  - kind: lead-restriction
    law: "52"
    say: A suit may be called if {offender} is the next of that side to lead
    still: Is a suit still to be called from {offenders}?
    ends-when: [{revoke-stage: [hand-over, next-deal-cut]}, {next-deal-cut: yes}, {hand-played-out: yes}]
    follow-ups:
      {when: "{Offender} is on lead", say: Wait for the suit to be called., law: "52", irregularity: lead-restriction}
  - kind: must-pass
    say: "{Offender} must pass once"
    still: Does {offender} still owe that pass?
    ends-when: {trump-made: yes}
    ends-with: [revoke, lead-out-of-turn, premature-play, defective-trick, penalty-card, lead-restriction]
