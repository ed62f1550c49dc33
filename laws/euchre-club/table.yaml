# Facts that many topics share.

facts:
  lone-player:
    ask: Is anyone playing alone?
    help: Answer "Nobody" if trumps are not yet made.
    complete: yes
    choices:
      nobody: {label: Nobody, means: Nobody is playing alone}
      offender: {label: "{Offender}", means: "{Offender} is playing alone"}
      opponent: {label: "One of {non-offenders}", means: "An opponent of {offender} is playing alone"}
      partner: {label: "{Partner}", means: "{Partner} is playing alone"}
  offender-seat:
    ask: Who is the call about?
    type: wording
    choices: [north, east, south, west]
  dealer-seat:
    ask: Who dealt?
    type: wording
    choices: [north, east, south, west]

seating:
  - when:
      - {deal-fault: [wrong-number, card-seen, wrong-pattern, no-cut, no-cut-card, imperfect-pack]}
      - {discard-fault: [not-made, change, trump-card, shown]}
      - {wrong-count-cause: no-discard}
      - {exposure: discard}
      - {bid-objection: dealer-without-trump}
      - {dealer-named-it: yes}
      - {declaration-change: dealer-passed-last}
    player: offender
    sits: same
    of: dealer
    why: This call is about the dealer.

# Here the offender is the player who is bound.
in-force:
  - kind: penalty-card
    law: 8A
    say: "{Offender} has an exposed card, to be played at the first legal chance"
    still: Is {offender}'s exposed card still face up?
    ends-when: {revoke-stage: [hand-over, cards-mixed]}
    ends-with: [disputed-score]
    follow-ups:
      {when: "{Offender} played another card instead", say: It may be a renege., law: 8D, irregularity: penalty-card}
  - kind: must-pass
    fields: {duration: once}
    law: [3A, 3C]
    say: "{Offender} must pass in this round, unless stuck as dealer"
    still: Does {offender} still owe that pass?
    ends-when: {lead-made: yes}
    ends-with: [revoke, premature-play, defective-trick, claim, trick-inspection, disputed-score]
  - kind: must-pass
    law: [3B, 9B]
    say: "{Offender} may not bid on this deal"
    still: Is the bidding on that deal still open?
    ends-when: {lead-made: yes}
    ends-with: [revoke, premature-play, defective-trick, claim, trick-inspection, disputed-score]
