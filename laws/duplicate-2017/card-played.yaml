provisions:
  "45": {title: When a card is played}
  45A: Declarer and the defenders play a card by taking it out of the hand and laying it face up in front of them.
  45A fn:
    text: The opening lead is put face down at first, unless the regulating authority has said otherwise.
    no-ruling: It describes procedure. Law 41A gives the rulings on a face-down lead.
  45B:
    text: >-
      To play from dummy, declarer names the card, and dummy then moves it to the played position. If need be, declarer
      may move it instead.
    readings:
      - authority: WBF minute, 2000
        text: >-
          Telling dummy to run a suit is bad practice. If declarer does so, each card after the first counts as played
          only when the defender on declarer's right plays to that trick.
  45C: {title: Cards that count as played}
  45C1:
    text: >-
      A card that a defender holds where partner could see its face counts as played to this trick. If the defender has
      already played a legal card to the trick, Law 45E applies.
    readings:
      - authority: WBF Commentary
        text: >-
          Whether partner did see it is beside the point. If declarer and dummy both saw the face, partner almost
          certainly could have.
    mistake: >-
      Ruling a defender's card played because declarer saw it, or not played because partner was looking away. Some club
      guides say that a card dropped by accident is played. It is not: it comes under Law 49.
  45C2:
    text: A card from declarer's own hand counts as played in either of two cases.
    readings:
      - authority: WBF Commentary
        text: >-
          The card has to come to rest. It is not played just because a defender saw it, or because it went down to the
          table and back in a single movement.
    mistake: Using the defenders' test for declarer. It does not matter who saw the card.
  45C2(a): Declarer holds it face up, on the table or almost on it.
  45C2(b): Declarer keeps it in a position which shows that it has been played.
  45C3: >-
    A card of dummy's is played when declarer touches it on purpose. This does not apply when declarer is tidying dummy,
    or reaching for a card next to it in the column.
  45C4: {title: Naming a card}
  45C4(a): Any player who names a card as the one to be played, or indicates it in another way, has played it. Law 47 has exceptions.
  45C4(b):
    text: >-
      Declarer may correct a call for a card from dummy that was not intended, until next playing from either hand.
      A slip of the tongue can be corrected. A lapse of attention or a change of mind cannot. An opponent who played in
      turn, with a card that was legal before the correction, may take it back and play another (Laws 47D and 16C1).
    readings:
      - authority: WBF Commentary
        text: >-
          Only a card that was named can be changed, never one that declarer touched or moved. Declarer must not have
          thought of playing it even for an instant. Declarer may not use the sight of a card that a defender takes back.
    mistake: Allowing a change because it came "in the same breath". Speed is no part of the test.
  45C5: Law 50 can force a penalty card to be played, whether it is major or minor.
  45E: {title: A fifth card on a trick}
  45E1: >-
    A fifth card that a defender adds to a trick is a penalty card, under Law 50. If the director judges that it was a
    lead, Law 53 or 56 applies instead.
  45E2: >-
    A fifth card that declarer adds to a trick, from either hand, goes back with no penalty. If the director judges that
    it was a lead, Law 55 applies instead.
  45G:
    text: Each player should leave the played card face up until the trick has all four cards.
    no-ruling: It describes procedure and sets no rectification. Law 66 says who may see a turned card again.

irregularities:
  card-played:
    title: Was the card played?
    summary: A player took out, touched or called a card, and wants to change it
    aliases: [played card, change of card, misspoken card, touched card]
    law: "45"
    decision: card-played
    who: Whose hand is the card from?
    roles: {offender: the player, partner: the player's partner}
    see-also: [exposed-card, retract-card, incomplete-designation, dummy-wrong-card, own-ruling]
  fifth-card:
    title: Fifth card on a trick
    summary: A player added another card to a trick after playing to it
    aliases: [extra card on a trick]
    law: 45E
    decision: fifth-card
    who: Whose hand is the extra card from?
    see-also: [defective-trick, simultaneous-plays, lead-out-of-turn]

facts:
  partner-could-see-card:
    ask: Could {partner} have seen its face?
    test: It is enough that the face could be seen from that seat for an instant, whether or not anyone looked.
    type: yes-no
    by: director
    yes: "{Partner} could have seen the card's face"
    no: "{Partner} could not have seen the card's face"
    law: 45C1
    authority: WBF Commentary
    help: >-
      Have the defender repeat the movement with a spare card while you look from partner's seat. Do not ask whether
      partner did see it. If declarer and dummy both saw the face, partner almost certainly could have.
    examples:
      - {text: The card was held flat and face up while partner was looking away., answer: yes}
      - {text: "Declarer and dummy, on opposite sides, can both name the card.", answer: yes, source: "WBF Commentary, Law 45C1"}
      - {text: "The card was upright and turned to one side, so that only declarer saw it.", answer: no}
  defender-card-turn:
    ask: Does any of these fit that card?
    law: [45C1, 45E1]
    choices:
      in-turn: {label: "No, it was an ordinary play at {offender}'s turn", means: "It was a legal card at {offender}'s turn"}
      replaced: {label: "{Offender} has since played another in its place", means: "{Offender} then played a second card in its place"}
      revoke: {label: "It did not follow suit or obey {declarer}, when {offender} could", means: The card was a revoke}
      led: {label: It was a lead out of turn, means: The card was led out of turn}
      early: {label: "It came before {offender}'s turn in the trick", means: "The card was played before {offender}'s turn"}
      fifth: {label: "{Offender} had already played to this trick", means: "{Offender} had already played to the trick"}
      penalty-card-due: {label: "It was played in place of {offender}'s penalty card", means: A penalty card was down}
      before-options:
        label: It was led before {declarer} chose about {partner}'s penalty card
        means: The card was led before declarer had chosen
  declarer-card-position:
    ask: Where did {declarer}'s card get to?
    test: It is played if held face up on or nearly on the table, or kept where it looked played, whoever saw it.
    by: director
    law: [45C2(a), 45C2(b)]
    authority: WBF Commentary
    help: Have declarer repeat the movement, and ask the defenders whether they agree. The card must have come to rest.
    choices:
      on-table: {label: "It came to rest face up, on or almost on the table"}
      maintained: {label: It was held still in a way that showed it was played}
      moving: {label: It went out and came back in one movement}
      not-offered: {label: "It was out of the hand, but never held as if played"}
    examples:
      - {text: Declarer brings the card down to the table and sweeps it back without stopping., answer: moving, source: "WBF Commentary, Law 45C2"}
      - {text: "Declarer holds the card face up just above the table, then sees the trick and pulls it back.", answer: on-table}
      - {text: "Declarer holds the card out in mid-air, facing the others, and waits for the next player.", answer: maintained}
      - {text: Declarer pulls the card out and taps it against the hand while thinking. A defender can see it., answer: not-offered}
  dummy-card-question:
    ask: What happened with dummy's card?
    law: [45B, 45C3, 45C4, 45D, "46"]
    choices:
      named: {label: "{Declarer} called it, and wants to change", means: Declarer called for the card}
      incomplete: {label: "{Declarer}'s call was incomplete, or for a card not there", means: Declarer did not name a card in full}
      touched: {label: "{Declarer} touched or moved it", means: Declarer touched the card}
      wrong-card: {label: "{Dummy} played it, but it was not called", means: Dummy played a card that was not called for}
      indicated: {label: "{Dummy} touched or pointed to it", means: Dummy indicated the card unasked}
      running: {label: "{Declarer} said to run a suit, and wants to stop", means: Declarer told dummy to run a suit}
      fell: {label: It fell or was knocked, means: Dummy's card was moved by accident}
  dummy-card-touch:
    ask: Why did {declarer} touch the card?
    test: A deliberate touch plays it, unless it was to tidy dummy or to reach a card above or below.
    by: director
    law: 45C3
    help: Ask declarer, then the defenders, what the hand was doing.
    choices:
      to-play: {label: "On purpose, for neither of those reasons", means: Declarer touched the card on purpose}
      arranging: {label: To tidy dummy, means: Declarer was tidying dummy}
      reaching: {label: To reach another card, means: Declarer was reaching for another card}
      accident: {label: By accident, means: Declarer touched the card by accident}
    examples:
      - {text: "Declarer takes hold of the queen, then sees the king on the table and lets go.", answer: to-play}
      - {text: Declarer slides the king aside to get at the two., answer: reaching}
  designation-unintended:
    ask: Was the call a slip of the tongue?
    test: Only if that card was never meant, even for an instant, so not a change of mind or a lapse of attention.
    type: yes-no
    by: director
    yes: The call was a slip of the tongue
    no: Declarer meant the card when calling it, however briefly
    law: 45C4(b)
    authority: WBF Commentary
    help: >-
      Ask declarer which card was in mind at the moment of speaking. Answer yes only if you are convinced. How fast the
      correction came does not matter.
    examples:
      - {text: "Declarer plans a finesse, fails to notice the king appear, calls for the queen and at once says ace.", answer: no}
      - {text: "Declarer calls for a side winner, then remembers in the same breath that a trump is still out.", answer: no}
      - {text: "Declarer is drawing trumps in spades, and says king of clubs while pointing at the king of spades.", answer: yes}
  defender-played-after-dummy:
    ask: Has a defender played a card since?
    type: yes-no
    yes: A defender has played since
    no: No defender has played since
  running-card-followed:
    ask: Has the next defender played to that card?
    type: yes-no
    yes: The next defender has played to that trick
    no: The next defender has not played to that trick
    law: 45B
    authority: WBF minute, 2000
    help: This is for the second or a later card of the suit. The first was played when declarer called for it.
  fifth-card-led:
    ask: Was it meant as a lead to the next trick?
    test: The law leaves it to you whether the card was led, or was added to the same trick.
    type: yes-no
    by: director
    yes: The card was a lead to the next trick
    no: The card was not a lead
    law: 45E
    help: Ask the player what the card was for. Look at whether the trick was complete, and whether its cards had been turned.
    examples:
      - {text: "A player thinks that the trick is won, turns the card played, and faces another.", answer: yes}
      - {text: "After a long pause, a player forgets having followed suit and follows again.", answer: no}
  fifth-card-winner:
    ask: Did {offender}'s own hand win the trick?
    type: yes-no
    yes: That hand won the trick
    no: That hand did not win the trick
    law: 44G
    help: Declarer's hand and dummy count separately. A defender who leads before partner has played to the trick comes under Law 57A.

impossible:
  - {when: {defender-card-turn: early, early-card: by-declarer}, why: The early card was a defender's.}

decisions:
  card-played:
    title: Whose card is in question
    asking: {offender: "Which hand is {offender}'s?"}
    by-answer:
      offender: {defender: defender-exposure, declarer: declarer-exposure, dummy: dummy-card-question}

  # Law 45C1: a defender's card.
  defender-card-held:
    title: A defender takes a card out to play it
    rules:
      - id: defender-card.seen
        when: {partner-could-see-card: yes}
        law: 45C1
        say: "{Partner} could have seen the face, so the card counts as played, seen or not."
        then: defender-card-counts-as-played
      - id: defender-card.unseen
        when: {partner-could-see-card: no}
        law: [45C1, "49"]
        say: The card is not played and is not a penalty card. {Offender} may put it back.
        verdict: same
        also:
          - {law: 45C1, say: "{Offender} may play any legal card, obeying any earlier penalty card or restriction."}
          - {law: 16B1, say: "{Partner} must not draw any conclusion from the change of mind."}

  defender-card-counts-as-played:
    title: A defender's card counts as played
    rules:
      - id: defender-card.stands
        when: {defender-card-turn: in-turn}
        law: 47F2
        say: "{Offender}'s card is played to this trick, and cannot be changed."
        verdict: same
        penalty: {kind: card-played, whose: offender}
      - id: defender-card.replaced
        when: {defender-card-turn: replaced}
        law: [47F2, 47D]
        say: "{Offender}'s first card goes on this trick. The second becomes a major penalty card."
        verdict: same
        penalty: {kind: card-played, whose: offender}
        also:
          - {law: 47D, say: "{Declarer} may take back anything played after the second card."}
          - {law: [45E1, "49"], more: "The second card is an extra one on the trick, and was played on purpose."}
        then: further-major-penalty-card
    by-answer:
      defender-card-turn:
        revoke: revoke-ruling
        led: lead-out-of-turn-ruling
        early: premature-play-ruling
        fifth: fifth-card
        penalty-card-due: penalty-card-not-played
        before-options: {decision: lead-restriction, scope: partner, given: {restricted-lead: too-soon}, naming: {offender: partner, partner: offender}}

  # Law 45C2: a card from declarer's hand.
  declarer-card-held:
    title: Declarer takes a card out to play it
    rules:
      - id: declarer-card.on-table
        when: {declarer-card-position: on-table}
        law: [45C2(a), 47F2]
        say: "{Declarer}'s card came to rest face up, so it is played. If it is legal, it cannot be changed."
        verdict: same
        penalty: {kind: card-played, whose: declarer}
      - id: declarer-card.maintained
        when: {declarer-card-position: maintained}
        law: [45C2(b), 47F2]
        say: "{Declarer} held it as a played card, so it is played. If it is legal, it cannot be changed."
        verdict: same
        penalty: {kind: card-played, whose: declarer}
      - id: declarer-card.not-played
        when: {declarer-card-position: [moving, not-offered]}
        law: [45C2, 48A]
        authority: WBF Commentary
        say: The card is not played, even if it was seen. {Declarer} may play any legal card.
        verdict: same
        penalty: {kind: pick-up-card, whose: declarer}
        also: {law: 48A, say: The defenders may use what they saw.}

  # Laws 45B and 45C3: a card of dummy's.
  dummy-card-question:
    title: What happened with dummy's card
    ask: [dummy-card-question, dummy-card-touch, running-card-followed]
    rules:
      - id: dummy-card.named
        when: {dummy-card-question: named}
        law: 45C4(a)
        more: A card is played as soon as it is called, whether or not dummy has moved it.
        then: change-of-designation
      - id: dummy-card.touched
        when: {dummy-card-question: touched, dummy-card-touch: to-play}
        law: 45C3
        say: "{Declarer} touched the card on purpose, so it is played. If it is legal, it cannot be changed."
        verdict: same
        penalty: {kind: card-played, whose: dummy}
        also: {law: 45C4(b), authority: WBF Commentary, more: "A slip can be corrected only when the card was named, not when it was touched."}
      - id: dummy-card.touched-in-passing
        when: {dummy-card-question: touched, dummy-card-touch: [arranging, reaching, accident]}
        law: 45C3
        say: Touching the card in that way does not play it. {Declarer} may play any legal card from dummy.
        verdict: same
      - id: dummy-card.running-played
        when: {dummy-card-question: running, running-card-followed: yes}
        law: 45B
        authority: WBF minute, 2000
        say: Dummy's card stands, as the next player has played. {Declarer} may stop the suit after this trick.
        verdict: same
        penalty: {kind: card-played, whose: dummy}
        also: {law: 45B, say: "{Declarer} should name each card."}
      - id: dummy-card.running-stopped
        when: {dummy-card-question: running, running-card-followed: no}
        law: 45B
        authority: WBF minute, 2000
        say: Dummy's card is not yet played, as the next player has not played. {Declarer} may choose another.
        verdict: same
        also: {law: 45B, say: "{Declarer} should name each card."}
      - id: dummy-card.fell
        when: {dummy-card-question: fell}
        law: [48A, 45B]
        say: The card has not been played, and dummy never has a penalty card. Put it back.
        verdict: same
    by-answer:
      dummy-card-question: {incomplete: incomplete-designation, wrong-card: dummy-wrong-card, indicated: dummy-indicated-card}

  # Law 45C4(b): changing a card called from dummy.
  change-of-designation:
    title: Declarer wants to change a card called from dummy
    ask: [declarer-played-since, designation-unintended]
    asking: {declarer-played-since: "Has {declarer} played another card since, from hand or dummy?"}
    match: first
    rules:
      - id: designation.too-late
        when: {declarer-played-since: yes}
        law: [45C4(b), 47F2]
        say: "{Declarer} has played since, so it is too late to change. The card called stands, if it is legal."
        verdict: same
        penalty: {kind: card-played, whose: dummy}
      - id: designation.intended
        when: {designation-unintended: no}
        law: [45C4(b), 45C4(a)]
        say: The card that {declarer} called is played, if it is legal.
        verdict: same
        penalty: {kind: card-played, whose: dummy}
        also:
          - law: 45C4(b)
            say: Only a slip of the tongue can be corrected. A change of mind or a lapse of attention cannot, however quickly it is noticed.
    otherwise: [designation-corrected, defender-may-change-card]

  defender-may-change-card:
    title: A defender may change a card after dummy's is corrected
    rules:
      - id: designation.defender-may-change
        when: {defender-played-after-dummy: yes}
        law: [45C4(b), 47D, 44C]
        say: A defender who has since played a legal card in turn may change it, with no penalty.
        do: A card that no longer follows suit must be changed, if the defender can follow. A penalty card that is still due cannot be.
        also: {law: [16C1, 16C2], authority: WBF Commentary, say: "The defenders may use the sight of any card taken back. {Declarer} must not."}
    otherwise: nothing

  # Law 45E: a fifth card.
  fifth-card:
    title: A fifth card is added to a trick
    ask: [offender, fifth-card-led]
    rules:
      - id: fifth-card.defender
        when: {offender: defender, fifth-card-led: no}
        law: 45E1
        say: The first card that {offender} played stays on the trick. The extra card is no part of it.
        then: [fifth-card-penalty, fifth-card-turned]
      - id: fifth-card.declarer
        when: {offender: [declarer, dummy], fifth-card-led: no}
        law: [45E2, 48A]
        say: The extra card goes back where it came from, with no penalty. The trick stands.
        verdict: same
        penalty: {kind: pick-up-card, whose: offender}
        then: fifth-card-turned
    otherwise: fifth-card-as-lead

  fifth-card-penalty:
    title: Which kind of penalty card a fifth card is
    ask: [exposed-cards, exposed-by-accident]
    rules:
      - id: fifth-card.played-on-purpose
        when: {exposed-cards: small, exposed-by-accident: no}
        law: 50B
        verdict: "{Offender}'s {card} is a major penalty card. It stays face up."
        then: major-penalty-card
    otherwise: defender-card-exposed

  fifth-card-as-lead:
    title: The fifth card was a lead
    ask: [fifth-card-winner, offender]
    rules:
      - id: fifth-card.led-in-turn
        when: {fifth-card-winner: yes}
        law: [45E, 44G]
        say: That hand won the trick, so the card is its lead to the next. Turn the finished trick.
        verdict: same
        penalty: {kind: lead-stands}
        then: {decision: fifth-card-led-too-soon, without: suit}
      - id: fifth-card.defender-led
        when: {fifth-card-winner: no, offender: defender}
        law: 45E1
        more: It was a lead out of turn, so it is not yet a penalty card.
        then: lead-out-of-turn-ruling
      - id: fifth-card.declarer-led
        when: {fifth-card-winner: no, offender: [declarer, dummy]}
        law: 45E2
        more: It was a lead out of turn, so it does not simply go back.
        then: lead-out-of-turn-ruling

passages:
  designation-corrected:
    id: designation.corrected
    law: [45C4(b), 47C]
    say: That was a slip of the tongue. The card goes back, and dummy plays the one that {declarer} meant.
    verdict: same
    penalty: {kind: pick-up-card, whose: dummy}
  fifth-card-turned:
    law: 67B
    do: If it was turned with the trick and both sides have played to the next, rule on a defective trick instead.
  fifth-card-led-too-soon:
    id: fifth-card.led-too-soon
    law: 45E
    more: A defender may not lead over partner's major penalty card until declarer has chosen.
    follow-ups:
      - when: If a defender led it over {partner}'s major penalty card
        say: Do not play on.
        law: 50D2
        irregularity: lead-restriction
        facts: {restricted-lead: too-soon}
        naming: {offender: partner, partner: offender}
