# What a ruling leaves in force during the auction. Here the offender is the player who is bound.
in-force:
  - kind: must-pass
    fields: {duration: once}
    law: "37"
    say: "{Offender} must pass at the next turn"
    still: "Is {offender} still to make that pass?"
    ends-when: [{play-over: yes}, {board-scored: yes}]
    ends-with: [opening-lead-out-of-turn, lead-out-of-turn, revoke, lead-restriction, penalty-card, claim]
  - kind: must-pass
    law: "37"
    say: "{Offender} must pass for the rest of the auction"
    still: Is the auction still going on?
    ends-when: [{play-over: yes}, {board-scored: yes}]
    ends-with: [opening-lead-out-of-turn, lead-out-of-turn, revoke, lead-restriction, penalty-card, claim]
