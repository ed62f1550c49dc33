format: 1
cases:
  - id: rudeness-to-partner
    story: North calls partner an idiot, having been warned once. The director decides to take points away to keep order.
    source: Laws 74A and 91A
    irregularity: conduct
    facts: {misconduct: rude, conduct-sanction: disciplinary}
    expect:
      laws: [74A1, 74A2, 91A, 93B3, 81C4, 92A]
      says: [cannot overrule]
      effects: [{kind: penalize, side: offenders, type: disciplinary}]

  - id: abuse-of-director
    story: West shouts at the director and will not stop. The director wants West out for the rest of the session.
    source: Laws 74B5 and 91A
    irregularity: conduct
    facts: {misconduct: rude-to-director, conduct-sanction: suspend}
    expect:
      laws: [74B5, 91A, 74A1, 93B3]
      says: [beyond this session]
      effects: [{kind: penalize, side: offenders, type: disciplinary}]

  - id: disqualified-with-approval
    story: South threatens an opponent. The conditions of contest let the director disqualify.
    source: Law 91B
    irregularity: conduct
    facts: {misconduct: rude, conduct-sanction: disqualify, organizer-allows-disqualification: yes}
    expect:
      laws: [91B, 93B3]
      effects: [{kind: penalize, side: offenders, type: disciplinary}]

  - id: disqualification-needs-approval
    story: South swears at an opponent. The director wants to disqualify, but the organizer has not agreed.
    source: Law 91B
    irregularity: conduct
    facts: {misconduct: rude, conduct-sanction: disqualify, organizer-allows-disqualification: no}
    expect:
      status: question
      asks: sanction-without-approval
      laws: [74A1]

  - id: suspended-when-organizer-refuses
    story: >-
      West threatens an opponent. The organizer will not approve disqualification, so the director sends West home for
      the rest of the session.
    source: Laws 91A, 91B, 92A and 93B3
    irregularity: conduct
    facts:
      {misconduct: rude, conduct-sanction: disqualify, organizer-allows-disqualification: no,
       sanction-without-approval: suspend}
    expect:
      laws: [91A, 92A, 93B3]
      not-laws: [91B]
      says: [suspending, You may appeal, cannot overrule]
      effects: [{kind: penalize, side: offenders, type: disciplinary}]

  - id: comment-during-play
    story: East, a newcomer, says that the defence needs just one more trick. The director sees no need to be severe.
    source: Law 74C4
    irregularity: conduct
    facts: {misconduct: comments, conduct-sanction: warning}
    expect:
      laws: [74C4, 16B1, 74B2, 74C2, 74C3, 81C1]
      says: [gets a warning]
      follow-ups: [unauthorized-information]

  - id: card-pulled-early
    story: >-
      West keeps pulling out a card before declarer has played, despite a warning. The director decides to penalize the
      breach of procedure.
    source: Law 74B3
    irregularity: conduct
    facts: {misconduct: uneven, conduct-sanction: procedural}
    expect:
      laws: [74B3, 90A, 74A3, 74C1, 16B1]
      effects: [{kind: penalize, side: offenders, type: procedural}]

  - id: play-dragged-out
    story: South, holding only winners, plays them very slowly to needle the defenders. It is a first offence.
    source: Law 74B4
    irregularity: conduct
    facts: {misconduct: unsettling, conduct-sanction: warning}
    expect:
      laws: [74B4, 74C7]
      says: [gets a warning]

  - id: watching-where-cards-come-from
    story: South watches where in the hand West takes each card from. It is a first offence.
    source: Law 74C5
    irregularity: conduct
    facts: {misconduct: staring, conduct-sanction: warning}
    expect:
      laws: [74C5]
      says: [do not stare]

  - id: card-seen-by-accident
    story: West holds the cards so far forward that South cannot help seeing the queen of trumps.
    source: Law 74C5
    irregularity: conduct
    facts: {misconduct: saw-card, opponents-card-seen-when: later}
    expect:
      laws: [74C5, 74C5 fn, 73D2]
      no-other-laws: yes
      not-laws: ["90", "91"]
      says: [may use it]

  - id: cards-folded
    story: East folds the hand and reads a newspaper between tricks. It is a first offence.
    source: Laws 74B1 and 74C6
    irregularity: conduct
    facts: {misconduct: inattentive, conduct-sanction: warning}
    expect:
      laws: [74B1, 74C6, 74C8]
      says: [pay attention]

  - id: hand-records-sought
    story: North is said to have searched the director's desk for the hand records, without finding them.
    source: Law 89A1, as amended in 2024
    irregularity: conduct
    facts: {misconduct: cheating, cheating-suspicion: seeking}
    expect:
      laws: [89A1, 89B, 81C7, 91A, 91B, 16D]
      not-laws: [12C3]
      says: [disciplinary code]

  - id: stolen-record-used
    story: West is said to have bid a slam from a stolen hand record.
    source: Law 89A2, as amended in 2024
    irregularity: conduct
    facts: {misconduct: cheating, cheating-suspicion: using}
    expect:
      laws: [89A2, 89B]
      not-laws: [12C3]
      says: [disciplinary code]

  - id: signal-with-a-pencil
    story: East is said to show a suit by where a pencil is laid, though West never acted on it.
    source: Law 89A3, as amended in 2024
    irregularity: conduct
    facts: {misconduct: cheating, cheating-suspicion: signalling}
    expect:
      laws: [89A3, 89B, 16B]
      not-laws: [12C3]
      says: [disciplinary code]

  - id: friend-tipped-off
    story: South is said to have told a friend to bid the slam on a board that the friend has yet to play.
    source: Law 89A4, as amended in 2024
    irregularity: conduct
    facts: {misconduct: cheating, cheating-suspicion: telling}
    expect:
      laws: [89A4, 89B]
      not-laws: [12C3]
      says: [disciplinary code]

  - id: hand-record-on-phone
    story: A photograph of the next session's deals is found on North's phone.
    source: Law 89D3, as amended in 2024
    irregularity: conduct
    facts: {misconduct: cheating, cheating-suspicion: holding}
    expect:
      laws: [89D3, 89B]
      not-laws: [12C3]
      says: [disciplinary code]

  - id: leads-always-find-partner
    story: Over hundreds of boards, West's odd opening leads hit partner's strength far more often than chance allows.
    source: Law 89D2, as amended in 2024
    irregularity: conduct
    facts: {misconduct: cheating, cheating-suspicion: pattern}
    expect:
      laws: [89D2, 89B, 89C, 89D1]
      not-laws: [12C3]
      says: [disciplinary code]

  - id: opponents-card-seen-before-auction
    story: While East is sorting the hand, and before anyone has called, South cannot help seeing East's ace of spades.
    source: Law 16D1
    irregularity: conduct
    facts: {misconduct: saw-card, opponents-card-seen-when: before-auction}
    expect:
      status: question
      asks: extraneous-stage
      laws: [16D1]
      not-laws: [74C5]

  - id: fined-when-organizer-refuses
    story: >-
      East swears at an opponent. The organizer will not approve disqualification, and the director lets East play on but
      takes points away to keep order.
    source: Laws 91A and 91B
    irregularity: conduct
    facts:
      {misconduct: rude, conduct-sanction: disqualify, organizer-allows-disqualification: no,
       sanction-without-approval: disciplinary}
    expect:
      laws: [74A1, 91A, 93B3]
      not-laws: [91B]
      says: [a disciplinary penalty]
      effects: [{kind: penalize, side: offenders, type: disciplinary}]

  - id: comment-named-partner
    story: East groans at West's lead, and apologizes.
    source: Laws 74C2 and 16B1
    irregularity: conduct
    facts: {offender-seat: east, misconduct: comments, conduct-sanction: warning}
    expect:
      laws: [74C2, 16B1]
      verdict: [East gets a warning]
      says: [West must not use]
      follow-ups: [{irregularity: unauthorized-information, facts: {offender-seat: east}}]
