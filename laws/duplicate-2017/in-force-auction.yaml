# What a ruling leaves in force during the auction. Here the offender is the player who is bound.
#
# A duty to pass ends with any ruling that shows the board to be past the auction. The final pass alone does not end it,
# since a slip or a wrong explanation can still reopen the auction (Laws 25A5 and 21B1). A card may be led or exposed
# during the auction, so for those calls the answers decide.
in-force:
  - kind: must-pass
    fields: {duration: once}
    law: "37"
    say: "{Offender} must pass at the next turn"
    still: Does {offender} still owe that pass?
    ends-when:
      - {play-over: yes}
      - {board-scored: yes}
      - {ruling-request-time: [in-time, too-late]}
      - {hands-returned: yes}
      - {passed-out-state: [four-passes, compulsory-pass-missed]}
      - {three-passes-stage: hands-returned}
      - {change-of-call-stage: period-ended}
      - {inadmissible-in-play: yes}
      - {misinformation-stage: [play, after-play]}
      - {opening-lead-fault: [faced, declaring-side]}
      - {wrong-lead: [later, unfinished-trick, restricted, declarer-gained]}
      - {exposure-time: [play, auction-over]}
      - {auction-exposure-outcome: [declaring, passed-out]}
      - {auction-exposure-outcome: [partner-leads, offender-leads, lead-just-made, lead-made, card-played]}
    ends-with:
      [revoke, revoke-inquiry, revoke-tally, withdrawn-call-lead-restriction, lead-restriction, lead-against-restriction,
       penalty-card, penalty-card-not-played,
       card-played, retract-card, premature-play, simultaneous-plays, incomplete-designation, dummy-wrong-card, dummy-card-hidden,
       dummy-infraction, fifth-card, defective-trick, trick-inspection, claim, concession, claim-agreement-withdrawn,
       withdrawn-call-gain]
    follow-ups:
      when: "{Offender} bid or doubled instead of passing"
      say: Nobody call until I have ruled.
      law: "37"
      irregularity: inadmissible-call
      facts: {inadmissible-call: must-pass}
  - kind: must-pass
    law: "37"
    say: "{Offender} must pass for the rest of the auction"
    still: Is the auction still going on?
    ends-when:
      - {play-over: yes}
      - {board-scored: yes}
      - {ruling-request-time: [in-time, too-late]}
      - {hands-returned: yes}
      - {passed-out-state: [four-passes, compulsory-pass-missed]}
      - {three-passes-stage: hands-returned}
      - {change-of-call-stage: period-ended}
      - {inadmissible-in-play: yes}
      - {misinformation-stage: [play, after-play]}
      - {opening-lead-fault: [faced, declaring-side]}
      - {wrong-lead: [later, unfinished-trick, restricted, declarer-gained]}
      - {exposure-time: [play, auction-over]}
      - {auction-exposure-outcome: [declaring, passed-out]}
      - {auction-exposure-outcome: [partner-leads, offender-leads, lead-just-made, lead-made, card-played]}
    ends-with:
      [revoke, revoke-inquiry, revoke-tally, withdrawn-call-lead-restriction, lead-restriction, lead-against-restriction,
       penalty-card, penalty-card-not-played,
       card-played, retract-card, premature-play, simultaneous-plays, incomplete-designation, dummy-wrong-card, dummy-card-hidden,
       dummy-infraction, fifth-card, defective-trick, trick-inspection, claim, concession, claim-agreement-withdrawn,
       withdrawn-call-gain]
    follow-ups:
      when: "{Offender} bid or doubled instead of passing"
      say: Nobody call until I have ruled.
      law: "37"
      irregularity: inadmissible-call
      facts: {inadmissible-call: must-pass}
