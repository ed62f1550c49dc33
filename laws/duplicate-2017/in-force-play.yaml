# What a ruling leaves in force during the play. Here the offender is the player who is bound.
in-force:
  - kind: penalty-card
    fields: {grade: major}
    suit: suit
    law: 50D
    say: "{Offender}'s {card} is a major penalty card"
    still: "Is {offender}'s {card} still down?"
    ends-when: [{play-over: yes}, {board-scored: yes}]
  - kind: penalty-card
    suit: suit
    law: 50C
    say: "{Offender}'s {card} is a minor penalty card"
    still: "Is {offender}'s {card} still down?"
    ends-when: [{play-over: yes}, {board-scored: yes}]
  - kind: lead-ban-pending
    law: 26B
    say: "When {offender} is first on lead, {declarer} may forbid a suit"
    still: "Is {offender} defending, and still to lead for the first time?"
    ends-when: [{play-over: yes}, {board-scored: yes}]
