provisions:
  "59":
    title: Dummy's cards go down
    text: >-
      Straight after the opening lead, declarer's partner lays the hand face up, and from then on declarer plays its
      cards.
  "60":
    title: Dummy's rights
    text: >-
      Until the cards go down, declarer's partner has every right of a player. After that, dummy takes no part in the
      play, apart from these six rights.
    readings:
      - authority: Card Committee, Case 9
        text: Dummy keeps these rights when out of the seat, and even after seeing declarer's hand.
      - authority: Card Committee, Case 11
        text: Dummy may do these six things and nothing else.
    mistake: Letting dummy warn declarer against leading from the wrong hand. That is not one of the six rights.
  60(a): Dummy may ask a declarer who has not followed suit whether declarer has any.
  60(b): Dummy may tell declarer that a trick has too many or too few cards in it.
  60(c): Dummy may object when a defender claims a penalty that is not due.
  60(d): Dummy may point out that the wrong side has taken a trick.
  60(e): Dummy may join in a dispute over a fact, once it has arisen between declarer and a defender.
  60(f): Dummy may correct a wrong score.
  "61":
    title: Dummy points out an offence
    text: >-
      If dummy draws attention to anything else in the play for which a penalty could have been claimed, declarer may
      not claim it.
    readings:
      - authority: Card Committee, Case 11
        text: >-
          A question such as "Who trumped it?" is enough. It makes no difference that declarer would have claimed the
          revoke anyway.
      - authority: Our reading of Law 61
        text: The law sets no time limit. We apply it even when dummy speaks only after the last trick.
  "62":
    title: Dummy suggests a card
    text: >-
      If dummy suggests a play from the table, by touching a card or in any other way, either defender may make declarer
      play that card, or forbid it.
  "64":
    title: When declarer's cards are played
    text: >-
      A card from declarer's own hand is played only once declarer lets go of it. A card in dummy is played once
      declarer names or touches it, unless declarer says "I arrange", or something similar, while touching it. A
      declarer who touches two or more at once may choose between them.

irregularities:
  dummy-infraction:
    title: Dummy spoke or interfered
    summary: Dummy suggested a card, pointed something out, or left the seat
    aliases: [dummy, dummy-rights]
    law: ["60", "61", "62", "59"]
    who: Who is dummy?
    roles: {offender: dummy, partner: declarer}
    decision: dummy-infraction
  card-played:
    title: Was the card played?
    summary: Declarer touched, named or pulled out a card, and wants another
    aliases: [touched-card, retract-card]
    law: "64"
    who: Who touched or named the card?
    decision: card-played
    see-also: [exposed-card]

facts:
  dummy-act:
    ask: What did dummy do?
    law: ["60", "61", "62"]
    choices:
      suggested-card: Dummy touched or suggested a card to play from the table
      pointed-out-offence: With the cards down, dummy drew attention to a defender's offence, even by a question
      asked-declarer: Dummy asked whether declarer had any of the suit led
      corrected: Dummy corrected the number of cards in a trick, the side taking it, a penalty claim, or the score
      joined-dispute: Dummy joined in a dispute over a fact that the others had begun
      before-cards-down: Dummy spoke up before putting the cards on the table
      left-seat: Dummy left the seat to watch declarer play
      other-remark: Dummy made some other remark about the play
  suggested-card-option:
    ask: Either defender may choose one of these.
    by: non-offenders
    law: "62"
    choices:
      require:
        label: Require the card
        means: The defenders require the card
        consequence: You may make {declarer} play the card that dummy suggested, unless it would be a revoke.
      forbid:
        label: Forbid the card
        means: The defenders forbid the card
        consequence: You may forbid {declarer} to play that card to this trick, unless it is the only legal one.
      no-demand:
        label: Make no demand
        means: The defenders make no demand
        consequence: You may let {declarer} play any legal card.
  card-handling:
    ask: What was done with the card?
    law: "64"
    choices:
      dummy-touched: Declarer named or touched one card in dummy
      dummy-arranged: Declarer touched a card in dummy, saying "I arrange" or the like
      dummy-two-touched: Declarer touched two or more of dummy's cards at once
      hand-held: Declarer took a card from hand, but had not let go of it
      hand-quitted: Declarer played a card from hand and let go of it
      defender: A defender pulled out a card and wants to play another

decisions:
  dummy-infraction:
    title: What dummy may do
    rules:
      - id: dummy.card-required
        when: {dummy-act: suggested-card, suggested-card-option: require}
        law: ["62", "74"]
        verdict: same
        say: "{Declarer} must play the card that dummy suggested, unless it would be a revoke."
        penalty: [{kind: play-restriction, who: declarer, restriction: require}]
      - id: dummy.card-forbidden
        when: {dummy-act: suggested-card, suggested-card-option: forbid}
        law: ["62", "74"]
        verdict: same
        say: "{Declarer} must not play that card to this trick, unless it is the only legal one."
        penalty: [{kind: play-restriction, who: declarer, restriction: forbid}]
      - id: dummy.no-demand
        when: {dummy-act: suggested-card, suggested-card-option: no-demand}
        law: ["62", "59"]
        verdict: same
        say: "{Declarer} may play any legal card. Dummy must leave the play to declarer."
      - id: dummy.pointed-out-offence
        when: {dummy-act: pointed-out-offence}
        then: [dummy-forfeits-penalty, dummy-spoke-after-hand]
      - id: dummy.asked-declarer
        when: {dummy-act: asked-declarer}
        law: [60(a), "85"]
        verdict: same
        say: Dummy may ask that question, and there is no penalty.
        also:
          - law: [60(a), Etiquette 8]
            authority: Card Committee, Case 9
            do: Dummy keeps this right even when out of the seat, or after seeing declarer's hand.
        follow-ups:
          - when: Declarer finds a card of the suit
            say: Call me before anyone plays again.
            law: ["85", "86"]
            irregularity: revoke
            naming: {offender: declarer}
      - id: dummy.corrected
        when: {dummy-act: corrected}
        law: [60(b), 60(c), 60(d), 60(f)]
        verdict: Dummy may make that correction. There is no penalty.
        say: >-
          Dummy may point out a trick with the wrong number of cards, or one taken by the wrong side. Dummy may also
          correct the score, or a defender's claim to a penalty that is not due. There is no penalty for these.
        also:
          - {law: "61", do: "If dummy also pointed to a defender's offence, declarer loses that penalty."}
      - id: dummy.joined-dispute
        when: {dummy-act: joined-dispute}
        law: 60(e)
        verdict: same
        say: Dummy may join in a dispute over a fact once declarer and a defender have begun it. There is no penalty.
      - id: dummy.before-cards-down
        when: {dummy-act: before-cards-down}
        law: ["60", "59"]
        verdict: same
        say: Until the cards go down after the opening lead, declarer's partner has every right of a player.
      - id: dummy.left-seat
        when: {dummy-act: left-seat}
        law: [Etiquette 8, "60"]
        authority: Card Committee, Case 9
        verdict: same
        say: >-
          Dummy should not get up to watch declarer play, and the defenders may object. There is no penalty, and dummy
          loses no rights.
      - id: dummy.other-remark
        when: {dummy-act: other-remark}
        law: ["60", Etiquette 8]
        verdict: same
        say: Dummy must take no part in the play.
        do: The laws give no penalty, unless the remark suggested a card from the table or pointed out an offence.

  card-played:
    title: Whether a card is played
    rules:
      - id: played.dummy-touched
        when: {card-handling: dummy-touched}
        law: ["64", "74"]
        verdict: same
        say: A card in dummy is played once it is named or touched. It stands, unless it would be a revoke.
        penalty: [{kind: card-played, whose: dummy}]
        board: nothing
      - id: played.dummy-arranged
        when: {card-handling: dummy-arranged}
        law: "64"
        verdict: same
        say: "{Declarer} was only arranging dummy, and said so. The card is not played."
      - id: played.dummy-two-touched
        when: {card-handling: dummy-two-touched}
        law: "64"
        verdict: same
        say: "{Declarer} must play one of the cards touched, and may choose which."
      - id: played.hand-held
        when: {card-handling: hand-held}
        law: ["64", "72"]
        verdict: same
        say: "{Declarer} had not let go of the card, so it is not played. It may go back, with no penalty."
        penalty: [{kind: pick-up-card, whose: declarer}]
        board: nothing
      - id: played.hand-quitted
        when: {card-handling: hand-quitted}
        law: "64"
        verdict: same
        say: "{Declarer} let go of the card, so it is played. It stands, unless it is a revoke or a lead out of turn."
        penalty: [{kind: card-played, whose: declarer}]
        board: nothing
      - id: played.by-defender
        when: {card-handling: defender}
        law: ["64", Etiquette 5]
        do: The laws do not say when a defender's card is played. What matters is whether it has been exposed.
        then: [{decision: exposed-card, given: {offender: defender, exposure-time: play}}]

passages:
  dummy-forfeits-penalty:
    id: dummy.penalty-lost
    law: ["61", "60"]
    authority: Card Committee, Case 11
    verdict: same
    say: >-
      Dummy drew attention to it, so {declarer} cannot claim the penalty. It makes no difference that declarer might
      have noticed anyway.

  dummy-spoke-after-hand:
    id: dummy.penalty-lost-after-hand
    law: "61"
    authority: Our reading of Law 61
    do: The law does not say whether dummy may point out an offence after the last trick. We do not allow it.
