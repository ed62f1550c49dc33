format: 1
cases:
  - id: wrong-lead
    story: All four are playing. West leads when it is South's turn, and North plays to it before anyone notices.
    source: Text attributed to Hoyle
    irregularity: lead-out-of-turn
    facts: {false-lead-followed: some, lone-player: nobody, offender-seat: west}
    expect:
      laws: [7A, 8A]
      says: [West must lead or play an exposed card]
      effects: [{kind: penalty-card, grade: major, whose: offender, card: new}]
  - id: wrong-lead-completed
    story: West leads when it is South's turn, and all three others play to it.
    source: Foster 1914, Law 27
    irregularity: lead-out-of-turn
    facts: {false-lead-followed: all, lone-player: nobody}
    expect:
      laws: [7B]
      effects: [{kind: lead-stands}]
  - id: wrong-lead-against-lone
    story: South plays alone and wins a trick. West leads to the next, and is stopped at once.
    source: Text attributed to Hoyle
    irregularity: lead-out-of-turn
    facts: {false-lead-followed: none, lone-player: opponent}
    expect:
      laws: [7A, 8A]
      says: [Foster]
      effects: [{kind: penalty-card, grade: major, whose: offender, card: new}]
      verdict: [The right player leads, exposed]
  - id: wrong-lead-by-lone
    story: South, playing alone, leads when it is East's turn, and is stopped at once.
    source: Foster 1914, Law 36
    irregularity: lead-out-of-turn
    facts: {false-lead-followed: none, lone-player: offender}
    expect:
      laws: [7C]
      effects: [{kind: pick-up-card, whose: offender}]
  - id: lead-by-lone-partner
    story: South goes alone, but North makes the first lead. The opponents prefer to leave South alone.
    source: Foster 1914, Law 35
    irregularity: lead-out-of-turn
    facts: {false-lead-followed: none, lone-player: partner, trick-without-partner: no, partner-played-option: alone}
    expect:
      laws: [5B]
      says: [still plays alone]
  - id: fourth-hand-early
    story: North leads, and West plays before East or South. West has had no warning.
    source: Rules 7D and 11A
    irregularity: premature-play
    facts: {early-play: before-partner, repeat-offence: no}
    expect:
      laws: [7D, 11A]
      says: [This is a warning]
      effects: [{kind: card-played, whose: offender}]
  - id: third-hand-early
    story: North leads, and South plays before East.
    source: Rule 7D
    irregularity: premature-play
    facts: {early-play: before-opponent}
    expect:
      laws: [7D]
      says: [no penalty]
      effects: [{kind: card-played, whose: offender}]
  - id: early-card-was-a-lead
    story: All four are playing. South wins a trick, but North leads to the next. Nobody follows.
    source: Rule 7A
    irregularity: premature-play
    facts: {early-play: led, false-lead-followed: none, lone-player: nobody}
    expect:
      laws: [7A]
      effects: [{kind: penalty-card, grade: major, whose: offender, card: new}]
  - id: missed-trick-in-time
    story: A trick is turned without West's card. West notices before playing again.
    source: Rule 7E
    irregularity: defective-trick
    facts: {played-to-next-trick: no}
    expect:
      laws: [7E]
      says: [puts the trick right]
  - id: card-dropped
    story: All four are playing, and East drops a king face up on the table.
    source: Euchre Universe, Irregularities
    irregularity: exposed-card
    facts: {exposure: shown, lone-player: nobody}
    expect:
      laws: [8A]
      says: [first legal chance]
      effects: [{kind: penalty-card, grade: major, whose: offender, card: new}]
  - id: card-dropped-against-lone
    story: South plays alone, and East drops a king face up on the table.
    source: Euchre Universe, Irregularities
    irregularity: exposed-card
    facts: {exposure: shown, lone-player: opponent}
    expect:
      laws: [8A, 8B]
      no-other-laws: yes
      effects: [{kind: penalty-card, grade: major, whose: offender, card: new}]
  - id: card-dropped-by-lone
    story: South, playing alone, drops a king face up on the table.
    source: Foster 1914, Law 36
    irregularity: exposed-card
    facts: {exposure: shown, lone-player: offender}
    expect:
      laws: [8B]
      no-other-laws: yes
      effects: [{kind: pick-up-card, whose: offender}]
  - id: card-shown-by-lone-partner
    story: >-
      South plays alone. At the third trick North, who has had no warning, turns up a card from the hand laid down.
    source: Rules 5B and 11A
    irregularity: exposed-card
    facts: {exposure: shown, lone-player: partner, trick-without-partner: yes, repeat-offence: no}
    expect:
      laws: [5B, 11A]
      says: [This is a warning]
  - id: two-cards
    story: All four are playing, and East plays two hearts together on a heart lead.
    source: Foster 1914, Law 24
    irregularity: exposed-card
    facts: {exposure: two-at-once, lone-player: nobody}
    expect:
      laws: [8C, 8A]
      says: [may choose either card]
      effects: [{kind: penalty-card, grade: major, whose: offender, card: new}]
  - id: two-cards-alone
    story: South, playing alone, plays two hearts together on a heart lead.
    source: Foster 1914, Law 36
    irregularity: exposed-card
    facts: {exposure: two-at-once, lone-player: offender}
    expect:
      laws: [8C, 8B]
      effects: [{kind: pick-up-card, whose: offender}]
  - id: card-on-floor
    story: East drops a card on the floor, where West cannot see it.
    source: Rule 8A
    irregularity: exposed-card
    facts: {exposure: below-table}
    expect:
      laws: [8A]
      effects: [{kind: pick-up-card, whose: offender}]
  - id: card-exposed-in-deal
    story: North flips one of West's cards while dealing, and West says so at once.
    source: A Meetup group's tournament sheet, Misdeal
    irregularity: exposed-card
    facts: {exposure: dealing, deal-stage: dealing}
    expect:
      laws: [2B]
      effects: [{kind: new-deal, dealer: same}]
  - id: discard-flips
    story: The dealer's discard catches on the kitty and lands face up.
    source: Ohio Euchre forum, 2018, where the replies disagree
    irregularity: exposed-card
    facts: {exposure: discard}
    expect:
      laws: [4D]
      says: [no penalty]
  - id: exposed-by-leading
    story: All four are playing. East shows a card by leading it in South's turn, and nobody follows.
    source: Rule 7A
    irregularity: exposed-card
    facts: {exposure: led-out-of-turn, false-lead-followed: none, lone-player: nobody}
    expect:
      laws: [7A]
      effects: [{kind: penalty-card, grade: major, whose: offender, card: new}]
  - id: exposed-by-giving-up
    story: All four are playing. East says "I can't win any" and tosses three cards face up. West wants to play on.
    source: Foster 1914, Law 24
    irregularity: exposed-card
    facts: {exposure: thrown-in, throw-in: gave-up, lone-player: nobody}
    expect:
      laws: [10A, 10B, 8A]
      no-other-laws: yes
      effects: [{kind: penalty-card, grade: major, whose: offender, card: new}]
  - id: exposed-card-cannot-be-played
    story: All four are playing, and East's king of clubs is lying exposed. A heart is led, and East plays a heart.
    source: Euchre Universe, Irregularities
    irregularity: penalty-card
    facts: {could-comply: no, lone-player: nobody}
    expect:
      laws: [8A]
      says: [right to follow suit]
  - id: exposed-card-withheld
    story: >-
      All four are playing, and East's king of clubs is lying exposed. East lets go of the nine on a club lead, and
      South objects at once.
    source: Foster 1914, Law 30
    irregularity: penalty-card
    facts: {could-comply: yes, revoke-stage: trick-open, lone-player: nobody, both-sides-revoked: no}
    expect:
      laws: [8D, 6C]
      effects: [{kind: award-points, points: 2, to: non-offenders}]
  - id: exposed-card-withheld-corrected
    story: >-
      At a club that allows corrections, East plays the nine of clubs with the king lying exposed. South objects before
      the trick is turned. Nobody is alone.
    source: Foster 1914, Laws 30 to 32
    irregularity: penalty-card
    parameters: {wrong-card: corrected}
    facts: {could-comply: yes, lone-player: nobody, revoke-stage: trick-open}
    expect:
      laws: [8D, 6B]
      effects: [{kind: penalty-card, grade: major, whose: offender, card: new}]
  - id: exposed-card-withheld-too-late
    story: All four played. In the next shuffle, South says that East held back an exposed king on a lead of its suit.
    source: Rule 8D
    irregularity: penalty-card
    facts: {could-comply: yes, lone-player: nobody, revoke-stage: cards-mixed}
    expect:
      laws: [8D]
      no-other-laws: yes
      says: [too late]
  - id: claim-agreed
    story: South offers to show the last two cards, and the other three agree that they win.
    source: Michigan Classic Cards, The Play
    irregularity: claim
    facts: {throw-in: agreed}
    expect:
      laws: [10A]
      effects: [{kind: settle-claim, outcome: stands}]
  - id: claim-not-agreed
    story: All four are playing. South tosses three cards on the table and announces a point, without asking anyone.
    source: Michigan Classic Cards, The Play
    irregularity: claim
    facts: {throw-in: claimed, lone-player: nobody}
    expect:
      laws: [10A, 10B]
      no-other-laws: yes
      effects: [{kind: award-points, points: 2, to: non-offenders}]
  - id: claim-no-points
    story: >-
      At a club that gives no points for it, South tosses down three cards and claims. All four are playing, and West
      objects.
    source: Foster 1914, Law 24
    irregularity: claim
    parameters: {throw-in-points: 0}
    facts: {throw-in: claimed, lone-player: nobody}
    expect:
      laws: [10B, 8A]
      effects: [{kind: penalty-card, grade: major, whose: offender, card: new}]
  - id: exposed-card-withheld-in-fingers
    story: All four play. With the king of clubs exposed, East pulls out the nine on a club lead but keeps hold of it.
    source: Rules 8D and 6B
    irregularity: penalty-card
    facts: {could-comply: yes, lone-player: nobody, revoke-stage: card-held}
    expect:
      laws: [8D, 6B]
      no-other-laws: yes
      says: [costs no points]
  - id: card-exposed-then-alone
    story: East drops the king of clubs in the bidding, then goes alone, and leads another card.
    source: Foster 1914, Law 36
    irregularity: penalty-card
    facts: {could-comply: yes, lone-player: offender}
    expect:
      laws: [8B]
      effects: [{kind: pick-up-card, whose: offender}]
  - id: claim-against-lone-player
    story: South is alone and has four tricks. West throws down the last card and claims it, without asking anyone.
    source: Foster 1914, Law 25
    irregularity: claim
    facts: {throw-in: claimed, lone-player: opponent}
    expect:
      laws: [10A, 10B, 6D]
      no-other-laws: yes
      effects: [{kind: award-points, points: 4, to: non-offenders}]
  - id: kitty-card-seen
    story: During the second trick, a sleeve flips over the bottom card of the kitty.
    source: Rule 11C
    irregularity: exposed-card
    facts: {exposure: kitty}
    expect:
      laws: [11C]
      no-other-laws: yes
      says: [silent]
  - id: lone-partner-gives-up
    story: >-
      South is alone and loses two tricks. North, who has had no warning, flings the idle hand face up and says that it
      is hopeless.
    source: Rules 5B and 11A
    irregularity: claim
    facts: {throw-in: gave-up, lone-player: partner, trick-without-partner: yes, repeat-offence: no}
    expect:
      laws: [5B, 11A]
      no-other-laws: yes
      says: [The lone hand goes on]
  - id: card-exposed-then-alone-follows-suit
    story: >-
      East drops the king of clubs in the bidding and then goes alone. With the king still on the table, East follows to
      a heart lead.
    source: Rule 8B
    irregularity: penalty-card
    facts: {could-comply: no, lone-player: offender}
    expect:
      laws: [8B]
      no-other-laws: yes
      effects: [{kind: pick-up-card, whose: offender}]
  - id: two-cards-by-lone-partner
    story: >-
      South goes alone, but North tosses two cards face up on the first lead. The opponents at once ask that North play.
    source: Rule 5B
    irregularity: exposed-card
    facts: {exposure: two-at-once, lone-player: partner, trick-without-partner: no, partner-played-option: with-partner}
    expect:
      laws: [5B, 8A]
      no-other-laws: yes
      effects:
        - {kind: no-lone-hand, who: partner}
        - {kind: penalty-card, grade: major, whose: offender, card: new}
  - id: card-dropped-in-bidding
    story: Before anyone has made trumps, East drops a king face up on the table.
    source: Rules 8A and 8B
    irregularity: exposed-card
    facts: {exposure: shown, lone-player: nobody}
    expect:
      laws: [8A, 8B]
      no-other-laws: yes
      says: [first legal chance, goes alone]
      follow-ups: [penalty-card]
      effects: [{kind: penalty-card, grade: major, whose: offender, card: new}]
  - id: exposed-card-withheld-trick-turned
    story: >-
      At a club that allows corrections, all four are playing. East plays the nine of clubs with the king lying exposed,
      and South objects once the trick is turned.
    source: Foster 1914, Laws 30 and 31
    irregularity: penalty-card
    parameters: {wrong-card: corrected}
    facts: {could-comply: yes, lone-player: nobody, revoke-stage: played-on, both-sides-revoked: no}
    expect:
      laws: [8D, 6C, 6E]
      no-other-laws: yes
      effects: [{kind: award-points, points: 2, to: non-offenders}]
  - id: claim-against-lone-no-points
    story: >-
      At a club that gives no points for it, South is alone, and West tosses down two cards and claims a trick. South
      objects.
    source: Rule 10B
    irregularity: claim
    parameters: {throw-in-points: 0}
    facts: {throw-in: claimed, lone-player: opponent}
    expect:
      laws: [10A, 10B, 8A, 8B]
      no-other-laws: yes
      says: [Play the hand out]
      effects: [{kind: penalty-card, grade: major, whose: offender, card: new}]
  - id: claim-agreed-no-points
    story: At a club that gives no points for throwing in, all four agree that South's last two cards win.
    source: Rule 10A
    irregularity: claim
    parameters: {throw-in-points: 0}
    facts: {throw-in: agreed}
    expect:
      laws: [10A]
      no-other-laws: yes
      effects: [{kind: settle-claim, outcome: stands}]
  - id: claim-one-point
    story: >-
      At a club that charges one point for it, South tosses down three cards and claims, unasked. All four are playing.
    source: Rule 10B
    irregularity: claim
    parameters: {throw-in-points: 1}
    facts: {throw-in: claimed, lone-player: nobody}
    expect:
      laws: [10A, 10B]
      no-other-laws: yes
      effects: [{kind: award-points, points: 1, to: non-offenders}]
  - id: claim-by-lone-partner
    story: >-
      At a club that charges one point for it, South is alone. North flings the idle hand face up and declares four
      points, without asking anyone.
    source: Rule 10B
    irregularity: claim
    parameters: {throw-in-points: 1}
    facts: {throw-in: claimed, lone-player: partner}
    expect:
      laws: [10A, 10B]
      no-other-laws: yes
      effects: [{kind: award-points, points: 1, to: non-offenders}]
  - id: claim-by-lone-partner-no-points
    story: >-
      At a club that gives no points for throwing in, South goes alone. Before the lead North spreads the idle hand and
      declares four points. The opponents leave South alone.
    source: Rules 10B and 5B
    irregularity: claim
    parameters: {throw-in-points: 0}
    facts: {throw-in: claimed, lone-player: partner, trick-without-partner: no, partner-played-option: alone}
    expect:
      laws: [5B]
      no-other-laws: yes
      says: [still plays alone]
  - id: lone-partner-leads-later
    story: >-
      South is alone and wins two tricks. North, who has had no warning, then leads a card from the idle hand, and the
      other three all play to it.
    source: Rules 5B and 11A
    irregularity: lead-out-of-turn
    facts: {false-lead-followed: all, lone-player: partner, trick-without-partner: yes, repeat-offence: no}
    expect:
      laws: [5B, 11A]
      no-other-laws: yes
      says: [The lone hand goes on]
  - id: wrong-lead-against-lone-completed
    story: South plays alone and wins a trick. West leads to the next, and East and South both play to it.
    source: Rule 7B
    irregularity: lead-out-of-turn
    facts: {false-lead-followed: all, lone-player: opponent}
    expect:
      laws: [7B]
      no-other-laws: yes
      effects: [{kind: lead-stands}]
  - id: wrong-lead-by-lone-completed
    story: South, playing alone, leads when it is East's turn, and West and East both play to it.
    source: Rule 7B
    irregularity: lead-out-of-turn
    facts: {false-lead-followed: all, lone-player: offender}
    expect:
      laws: [7B]
      no-other-laws: yes
      effects: [{kind: lead-stands}]
  - id: lone-player-gives-up
    story: South is alone, loses two tricks and throws the rest face up in despair. North wants the hand played out.
    source: Rules 10B and 8B
    irregularity: claim
    facts: {throw-in: gave-up, lone-player: offender}
    expect:
      laws: [10A, 10B, 8B]
      no-other-laws: yes
      says: [Play the hand out, takes the cards back]
      effects: [{kind: pick-up-card, whose: offender}]
  - id: lone-player-claims-no-points
    story: At a club that gives no points for it, South is alone, and spreads three cards to claim. West objects.
    source: Rules 10B and 8B
    irregularity: claim
    parameters: {throw-in-points: 0}
    facts: {throw-in: claimed, lone-player: offender}
    expect:
      laws: [10A, 10B, 8B]
      no-other-laws: yes
      says: [Play the hand out, takes the cards back]
      effects: [{kind: pick-up-card, whose: offender}]
  - id: lone-player-claims-one-point
    story: At a club that charges one point for it, South is alone, and spreads three cards to claim. West objects.
    source: Rule 10B
    irregularity: claim
    parameters: {throw-in-points: 1}
    facts: {throw-in: claimed, lone-player: offender}
    expect:
      laws: [10A, 10B]
      no-other-laws: yes
      effects: [{kind: award-points, points: 1, to: non-offenders}]
  - id: wrong-lead-stays-on-the-board
    story: All four are playing. East leads when it is South's lead, and is stopped at once.
    source: Text attributed to Hoyle
    irregularity: lead-out-of-turn
    facts: {offender-seat: east, false-lead-followed: none, lone-player: nobody}
    expect:
      verdict: [East's card is exposed]
      board: [{change: starts, kind: penalty-card, seat: east}]
      follow-ups: [{irregularity: penalty-card, facts: {offender-seat: east}}]
      effects: [{kind: penalty-card, grade: major, whose: offender, card: new}]
      laws: [7A, 8A]
