format: 1
cases:
  - id: ebu-guide-unscored
    story: North-South go home with their last board unscored.
    source: White Book 2.8.2
    irregularity: penalty-guide
    facts: {offence-group: running, running-offence: unscored}
    expect:
      laws: [WB 2.8.2, WB 2.8.1]
      says: [from the third, poor copy]

  - id: ebu-guide-wrong-score
    story: East accepts a score entered for the wrong declarer.
    source: White Book 2.8.2
    irregularity: penalty-guide
    facts: {offence-group: running, running-offence: wrong-score}
    expect:
      laws: [WB 2.8.2]
      says: [negligent, poor copy]

  - id: ebu-guide-wrong-count
    story: West passes on a board with twelve cards in the West pocket.
    source: White Book 2.8.2
    irregularity: penalty-guide
    facts: {offence-group: running, running-offence: wrong-count}
    expect:
      laws: [WB 2.8.2]
      says: [from the second, poor copy]

  - id: ebu-guide-wrong-cards
    story: North and South put their hands back in each other's pockets, and pass the board on.
    source: White Book 2.8.2
    irregularity: penalty-guide
    facts: {offence-group: running, running-offence: wrong-cards}
    expect:
      laws: [WB 2.8.2]
      says: [even the first time, poor copy]

  - id: ebu-guide-arrow-switch
    story: A table forgets to arrow-switch on the last round, and plays the board the usual way.
    source: White Book 2.8.2
    irregularity: penalty-guide
    facts: {offence-group: running, running-offence: arrow-switch}
    expect:
      laws: [WB 2.8.2]
      says: [no action, poor copy]

  - id: ebu-guide-unplayable
    story: A pair sits at the wrong table, and a board cannot be played.
    source: White Book 2.8.2
    irregularity: penalty-guide
    facts: {offence-group: running, running-offence: unplayable}
    expect:
      laws: [WB 2.8.2]
      says: [clearly at fault, poor copy]

  - id: ebu-guide-overheard
    story: South announces that 6S was cold, and the next table cannot play the board.
    source: White Book 2.8.2
    irregularity: penalty-guide
    facts: {offence-group: running, running-offence: overheard}
    expect:
      laws: [WB 2.8.2]
      says: [give a multiple, poor copy]

  - id: ebu-guide-leaving-table
    story: East goes outside between boards again and again, and returns late.
    source: White Book 2.8.2
    irregularity: penalty-guide
    facts: {offence-group: attendance, attendance-offence: leaving-table}
    expect:
      laws: [WB 2.8.2]
      says: [from the third, poor copy]

  - id: ebu-guide-refusing
    story: A pair will not sit down against its next opponents.
    source: White Book 2.8.2
    irregularity: penalty-guide
    facts: {offence-group: attendance, attendance-offence: refusing}
    expect:
      laws: [WB 2.8.2]
      says: [Disqualify as a rule, poor copy]

  - id: ebu-guide-leaving-early
    story: A pair slips out before the last board to catch a train.
    source: White Book 2.8.2
    irregularity: penalty-guide
    facts: {offence-group: attendance, attendance-offence: leaving-early}
    expect:
      laws: [WB 2.8.2]
      says: [procedural penalty, refer, poor copy]

  - id: ebu-guide-no-show
    story: A pair enters a congress, and neither comes nor sends word.
    source: White Book 2.8.2
    irregularity: penalty-guide
    facts: {offence-group: attendance, attendance-offence: no-show}
    expect:
      laws: [WB 2.8.2]
      says: [no penalty, poor copy]

  - id: ebu-guide-inattentive
    story: Dummy reads a newspaper during the play, and the defenders complain.
    source: White Book 2.8.2
    irregularity: penalty-guide
    facts: {offence-group: attendance, attendance-offence: inattentive}
    expect:
      laws: [WB 2.8.2]
      says: [from the second, poor copy]

  - id: ebu-guide-phone
    story: West's phone rings during the auction.
    source: White Book 2.8.2
    irregularity: penalty-guide
    facts: {offence-group: attendance, attendance-offence: phone}
    expect:
      laws: [WB 2.8.2]
      says: [conditions come first, poor copy]

  - id: ebu-guide-venue
    story: A player brings drinks into a hotel that forbids it.
    source: White Book 2.8.2
    irregularity: penalty-guide
    facts: {offence-group: attendance, attendance-offence: venue}
    expect:
      laws: [WB 2.8.2]
      says: [Refer a second, poor copy]

  - id: ebu-guide-disclosure
    story: Asked about a call, North gives only the name of the convention.
    source: White Book 2.8.2
    irregularity: penalty-guide
    facts: {offence-group: procedure, procedure-offence: disclosure}
    expect:
      laws: [WB 2.8.2]
      says: [from the second, poor copy]

  - id: ebu-guide-alert
    story: East does not alert a splinter.
    source: White Book 2.8.2
    irregularity: penalty-guide
    facts: {offence-group: procedure, procedure-offence: alert}
    expect:
      laws: [WB 2.8.2]
      says: [from the third, clearly knew, poor copy]

  - id: ebu-guide-announcement
    story: South forgets to announce the range of 1NT.
    source: White Book 2.8.2
    irregularity: penalty-guide
    facts: {offence-group: procedure, procedure-offence: announcement}
    expect:
      laws: [WB 2.8.2]
      says: [no action the first time, poor copy]

  - id: ebu-guide-stop
    story: West passes at once over a jump to 4H.
    source: White Book 2.8.2
    irregularity: penalty-guide
    facts: {offence-group: procedure, procedure-offence: stop}
    expect:
      laws: [WB 2.8.2]
      says: [from the third, poor copy]

  - id: ebu-guide-new-pair-card
    story: Two players who met this evening have left their leads off the card.
    source: White Book 2.8.2
    irregularity: penalty-guide
    facts: {offence-group: procedure, procedure-offence: new-pair-card}
    expect:
      laws: [WB 2.8.2]
      says: [Warn the first time, poor copy]

  - id: ebu-guide-own-ruling
    story: A revoke is pointed out, and the players move a trick themselves.
    source: White Book 2.8.2
    irregularity: penalty-guide
    facts: {offence-group: procedure, procedure-offence: own-ruling}
    expect:
      laws: [WB 2.8.2]
      says: [Warn or give a procedural penalty, poor copy]

  - id: ebu-guide-remarks
    story: A defender says "nothing to think about" while following suit.
    source: White Book 2.8.2
    irregularity: penalty-guide
    facts: {offence-group: ethics, ethics-offence: remarks}
    expect:
      laws: [WB 2.8.2]
      says: [Warn the first time, poor copy]

  - id: ebu-guide-red-psyche
    story: The director has graded a third-seat psyche red.
    source: White Book 2.8.2
    irregularity: penalty-guide
    facts: {offence-group: ethics, ethics-offence: red-psyche}
    expect:
      laws: [WB 2.8.2]
      says: [procedural penalty, poor copy]

  - id: ebu-guide-used-information
    story: North admits bidding a slam because of a remark overheard from the next table.
    source: White Book 2.8.2
    irregularity: penalty-guide
    facts: {offence-group: ethics, ethics-offence: used-information}
    expect:
      laws: [WB 2.8.2]
      says: [to disqualification, poor copy]

  - id: ebu-guide-misleading
    story: East admits pausing with a singleton to fool declarer.
    source: White Book 2.8.2
    irregularity: penalty-guide
    facts: {offence-group: ethics, ethics-offence: misleading}
    expect:
      laws: [WB 2.8.2]
      says: [disciplinary penalty, poor copy]

  - id: ebu-guide-concealing
    story: West revokes a second time so that the first will not be seen.
    source: White Book 2.8.2
    irregularity: penalty-guide
    facts: {offence-group: ethics, ethics-offence: concealing}
    expect:
      laws: [WB 2.8.2]
      says: [Disqualify the second time, poor copy]

  - id: ebu-guide-knowing-breach
    story: Told by the director that a call needs an alert, a pair refuses to alert it.
    source: White Book 2.8.2
    irregularity: penalty-guide
    facts: {offence-group: ethics, ethics-offence: knowing-breach}
    expect:
      laws: [WB 2.8.2]
      says: ["The second time, disqualify", poor copy]

  - id: ebu-guide-ineligible
    story: A player enters under another member's name.
    source: White Book 2.8.2
    irregularity: penalty-guide
    facts: {offence-group: ethics, ethics-offence: ineligible}
    expect:
      laws: [WB 2.8.2]
      says: ["Disqualify, and refer", poor copy]

  - id: ebu-guide-arguing
    story: South keeps arguing after the ruling has been given.
    source: White Book 2.8.2
    irregularity: penalty-guide
    facts: {offence-group: behaviour, behaviour-offence: arguing}
    expect:
      laws: [WB 2.8.2, WB 2.8.1]
      says: [Warn the first time, or a multiple, poor copy]

  - id: ebu-guide-discourtesy
    story: A pair ignores its opponents' greeting and talks across them.
    source: White Book 2.8.2
    irregularity: penalty-guide
    facts: {offence-group: behaviour, behaviour-offence: discourtesy}
    expect:
      laws: [WB 2.8.2]
      says: [disciplinary penalty from the second, poor copy]

  - id: ebu-guide-shouting
    story: North shouts at East.
    source: White Book 2.8.2
    irregularity: penalty-guide
    facts: {offence-group: behaviour, behaviour-offence: shouting}
    expect:
      laws: [WB 2.8.2, WB 2.8.3, WB 2.8.1]
      no-other-laws: yes
      says: [Disqualify the third time, poor copy]

  - id: ebu-guide-swearing
    story: West swears at an opponent.
    source: White Book 2.8.2
    irregularity: penalty-guide
    facts: {offence-group: behaviour, behaviour-offence: swearing}
    expect:
      laws: [WB 2.8.2, WB 2.8.3, WB 2.8.1]
      no-other-laws: yes
      says: [to disqualification, refer, poor copy]

  - id: ebu-guide-violence
    story: A player shoves an opponent.
    source: White Book 2.8.2
    irregularity: penalty-guide
    facts: {offence-group: behaviour, behaviour-offence: violence}
    expect:
      laws: [WB 2.8.2]
      says: ["Disqualify, and refer", poor copy]

  - id: ebu-guide-loud-scoring
    story: A team scores up so loudly that the next table cannot play its last board. It has had no warning.
    source: White Book 2.8.2, note 25
    irregularity: penalty-guide
    facts: {offence-group: attendance, attendance-offence: disturbing}
    expect:
      laws: [WB 2.8.2]
      says: [at once]

  - id: ebu-guide-unshuffled
    story: For the third time, West puts a hand back without shuffling it. Nobody is troubled by it.
    source: White Book 2.8.2, note 16
    irregularity: penalty-guide
    facts: {offence-group: procedure, procedure-offence: unshuffled}
    expect:
      laws: [WB 2.8.2]
      says: [only if it troubles]

  - id: ebu-guide-regular-pair-card
    story: A pair of ten years' standing has left its two-level openings off the card, and an opponent goes wrong because of it.
    source: White Book 2.8.2, note 13
    irregularity: penalty-guide
    facts: {offence-group: procedure, procedure-offence: regular-pair-card}
    expect:
      laws: [WB 2.8.2]
      says: [if the card did harm]

  - id: ebu-guide-illegal-agreement
    story: Two experts use an opening that the event's level does not permit.
    source: White Book 2.8.2, note 14
    irregularity: penalty-guide
    facts: {offence-group: procedure, procedure-offence: illegal-agreement}
    expect:
      laws: [WB 2.8.2]
      says: [should have known]

  - id: ebu-guide-verdict-short-hand
    story: A player passes on a hand of twelve cards.
    source: White Book 2.8.2
    irregularity: penalty-guide
    facts: {offence-group: running, running-offence: wrong-count}
    expect:
      laws: [WB 2.8.2]
      verdict: [Warn the first time, from the second]

  - id: ebu-guide-verdict-argument
    story: A player argues with the director's ruling.
    source: White Book 2.8.2
    irregularity: penalty-guide
    facts: {offence-group: behaviour, behaviour-offence: arguing}
    expect:
      laws: [WB 2.8.2]
      verdict: [Warn the first time, disciplinary penalty]

  - id: ebu-guide-verdict-cards-thrown
    story: A player throws the cards across the table.
    source: White Book 2.8.2
    irregularity: penalty-guide
    facts: {offence-group: behaviour, behaviour-offence: throwing}
    expect:
      laws: [WB 2.8.2]
      verdict: ["disciplinary penalty, even the first time"]

  - id: ebu-guide-verdict-staff-abused
    story: A player abuses the bar staff.
    source: White Book 2.8.2
    irregularity: penalty-guide
    facts: {offence-group: behaviour, behaviour-offence: abusing-staff}
    expect:
      laws: [WB 2.8.2, WB 2.8.3]
      not-laws: [WB 8.50.4]
      verdict: [to disqualification]

  - id: ebu-guide-verdict-slow-pair
    story: A pair plays slowly.
    source: White Book 2.8.2
    irregularity: penalty-guide
    facts: {offence-group: running, running-offence: late-or-slow}
    expect:
      laws: [WB 2.8.2]
      verdict: [Warn the first time, from the second]

  - id: ebu-guide-verdict-partner-berated
    story: A player berates partner in front of the room.
    source: White Book 2.8.2
    irregularity: penalty-guide
    facts: {offence-group: behaviour, behaviour-offence: rude-to-partner}
    expect:
      laws: [WB 2.8.2]
      verdict: [Warn the first time, disciplinary penalty]
