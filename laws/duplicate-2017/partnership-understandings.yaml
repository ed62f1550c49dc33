provisions:
  "40": {title: Partnership understandings}
  40A: {title: A pair's agreements}
  40A1: {title: Forming and disclosing them}
  40A1(a): Partners can reach an understanding by discussing it, or without a word, through what they both know or have been through.
  40A1(b): Every pair has a duty to let its opponents know its understandings, in the way that the regulating authority lays down.
  40A2: >-
    What an understanding tells partner must come from the calls, cards and conditions of this deal. A player may rely on the
    legal auction, on cards seen unless a law excludes them, and on anything else that the laws authorize.
  40A3: A player may make any call or play without warning, so long as it does not rest on an understanding kept from the opponents.
  40A4: A call or play shall have the same agreed meaning whichever partner makes it. The two may differ in style and judgement.
  40B: {title: Special understandings}
  40B1: {title: What counts as special}
  40B1(a): Any agreement between partners, spoken or unspoken, is a partnership understanding.
  40B1(b): >-
    The regulating authority may class an understanding as special if it thinks that a significant number of players in the
    event might not readily grasp or expect it.
  40B1(c): Every call with an artificial meaning is a special understanding, unless the regulating authority says otherwise.
  40B2: {title: "Regulation, system cards and aids"}
  40B2(a):
    text: The regulating authority has five powers over partnership methods.
    readings:
      - authority: WBF minute, 2017
        text: A pair may not have agreements for use after its own infraction.
      - authority: WBF Commentary
        text: A pair may always vary its methods according to the meaning of an opponent's legal call.
      - authority: WBF minute, 2001
        text: Getting a convention wrong is not to be penalized, except as the WBF Code of Practice provides.
  40B2(a)(i): It is entirely free to permit any special understanding, to ban it, or to permit it on conditions.
  40B2(a)(ii): It may require a system card, with or without extra sheets, and make rules for its use.
  40B2(a)(iii): It may lay down how to alert, and other ways of disclosing methods.
  40B2(a)(iv): It may ban agreements to change methods after an opponent's irregularity.
  40B2(a)(v): It may limit the psyching of artificial calls.
  40B3: {title: Failure to disclose}
  40B3(a): A side is entitled to an adjusted score if it is damaged because opponents did not disclose a meaning as the laws require.
  40B3(b): A pair that keeps failing to disclose its understandings may be penalized.
  40B4:
    text: >-
      If opponents are damaged by a special understanding that breaks the event's regulations, the score shall be adjusted.
      The pair that broke them may also be given a procedural penalty.
    readings:
      - {authority: WBF Commentary, text: There is no automatic artificial score. Wait for the result and adjust only for damage.}
    mistake: Cancelling the board and giving average plus and average minus.
  40C: {title: Departures from system and psychic calls}
  40C1:
    text: >-
      A player may depart from the pair's announced methods if partner has no more reason to suspect it than the opponents
      have, subject to Law 40B2(a)(v). Repeated departures create an unspoken understanding, which is then part of the
      system and must be disclosed. If undisclosed knowledge damaged the opponents, the director shall adjust the score and
      may give a procedural penalty.
    readings:
      - authority: WBF minute, 1998
        text: A psychic call that general bridge knowledge exposes is legitimate, but repeating it can create an understanding.
    mistake: Treating a psychic call as illegal in itself.
  40C2: Apart from Law 40C1, a player never has to tell the opponents about a departure from the announced methods.

irregularities:
  psychic-call:
    title: Psychic call
    summary: A player bluffed or left the system on purpose, and partner may have allowed for it
    aliases: [psych, psyche, fielded-psyche, bluff-bid, deviation]
    law: [40C, 40A3]
    who: Who bluffed?
    roles: {offender: the player, partner: "the player's partner", players-partner: "the player's partner"}
    decision: psychic-call
    see-also: [misinformation, illegal-method]
  illegal-method:
    title: Convention not permitted
    summary: A pair used a method that the event or the laws do not allow
    aliases: [illegal-convention, illegal-agreement, banned-convention, no-system-card]
    law: [40B, 40A4]
    who: Who used the method?
    roles: {offender: the player, partner: "the player's partner", players-partner: "the player's partner"}
    decision: illegal-method
    see-also: [psychic-call, misinformation]

facts:
  psychic-call-banned:
    ask: Do your regulations forbid a bluff with that call?
    type: yes-no
    yes: The regulations forbid that bluff
    no: No regulation forbids it
    law: 40B2(a)(v)
    help: >-
      A psychic call misdescribes strength or suit length grossly and on purpose. Many authorities forbid psyching a strong
      artificial opening. The laws themselves forbid none. A call made by mistake is a misbid, and comes under misinformation.
  partner-expected-departure:
    ask: Did {partner} have more reason than {opponents} to suspect it?
    test: An undisclosed habit counts, and so does holding back where others would not, unless the legal calls exposed the bluff.
    type: yes-no
    by: director
    yes: "{Partner} had undisclosed reason to suspect it"
    no: "{Partner} had no more reason to suspect it"
    law: [40C1, 40A1(a)]
    suggested-by: repeat
    help: >-
      Ask each partner how often this has happened before, look at any record of past cases, and see whether the habit was
      disclosed. Then look at partner's actions. Give that hand and the auction to a few players of the same standard, without
      mentioning the bluff. If partner held back where they would not, that is evidence of an understanding. It is not evidence
      if the legal auction had exposed the bluff to anyone.
    examples:
      - {text: "With 13 points and four trumps, partner passes a third-seat opening that turns out to be a bluff.", answer: yes}
      - {text: "The player has made the same bluff with this partner several times lately, and the opponents were not told.", answer: yes}
      - {text: Partner raises to game on normal values and is as surprised as anyone., answer: no}
      - {text: "Partner stops only after the bluffer passes a forcing bid, which everyone at the table saw.", answer: no}
  method-damage:
    ask: Were {opponents} damaged by it?
    test: Compare the score with the likely one had the pair used only permitted and disclosed methods.
    type: yes-no
    by: director
    yes: "{Opponents} were damaged"
    no: "{Opponents} were not damaged"
    law: [40B4, 40C1, 12B1]
    help: >-
      Compare the table score with the likely score had the pair used only methods that were permitted and disclosed. Poll
      players of the same standard if that is not clear.
    examples:
      - {text: The opponents were kept out of a game that they would normally reach., answer: yes}
      - {text: "The pair went for 800, and the opponents had only a part score on.", answer: no}
  method-status:
    ask: What do you find about the method?
    test: Find what the pair has really agreed, by talk or habit, and hold it against the event's regulations.
    by: director
    law: [40A2, 40A4, 40B1, 40B2(a)]
    help: >-
      Find what the pair has really agreed, by discussion or by habit. Then read the event's regulations, because the laws
      themselves hold no list of permitted conventions. One call outside the agreement is a departure, not a method.
    choices:
      banned: {label: The regulations do not allow it, means: The method breaks the event's regulations}
      permitted: {label: The regulations allow it, means: The method is permitted}
      no-card: {label: "It is allowed, but their system card is missing or incomplete", means: The pair has not disclosed its methods as required}
      one-sided: {label: Its meaning depends on which partner calls, means: The two partners play different methods}
      outside-the-deal: {label: Its meaning depends on something outside this deal, means: The meaning depends on something outside the deal}
      after-own-infraction:
        label: It applies after their own infraction, question or answer
        means: The pair has an agreement for after its own infraction, question or answer
    examples:
      - {text: A pair plays a multi-way 2D in a novice event whose rules forbid it., answer: banned}
      - {text: One partner pre-empts more boldly than the other., answer: permitted}
      - {text: A pair's defence to 1NT depends on whether the opponents' opening is weak or strong., answer: permitted, source: "WBF Commentary, Law 40"}
      - {text: A double is for take-out only if the doubler has first asked about the bid., answer: after-own-infraction, source: "WBF minute, 2017"}
      - {text: "They play transfers only when one of them opens 1NT, so that the stronger player declares.", answer: one-sided}
      - {text: A pair's signals are reversed whenever it went minus on the previous board., answer: outside-the-deal}

decisions:
  psychic-call:
    title: When a psychic call is judged
    rules:
      - id: psychic.play-on
        when: {play-over: no}
        law: [40C2, 40A3]
        say: Please carry on. {Opponents} are owed the pair's agreements, not what is in a hand.
        so-far: same
        do: Do not look at a hand, or say whether the call was genuine.
        then: {decision: psychic-call-review, wait: after-play}
    otherwise: psychic-call-review

  psychic-call-review:
    title: Whether a departure from system was legal
    ask: [psychic-call-banned, partner-expected-departure, method-damage]
    rules:
      - id: psychic.legal
        when: {psychic-call-banned: no, partner-expected-departure: no}
        law: [40C1, 40A3, 40C2, 73E1]
        say: The score stands. {Offender} may bluff when {partner} is as much in the dark as {opponents}.
        verdict: same
        do: Note it. If it keeps happening, it must be disclosed.
        offences: yes
      - id: psychic.understanding-damage
        when: {psychic-call-banned: no, partner-expected-departure: yes, method-damage: yes}
        law: [40C1, 40A1(a), 40A1(b), 40A3]
        verdict: Score adjusted for {opponents}, who were harmed by an undisclosed understanding.
        say: "{Partner} had reason to expect this, and they were not told."
        do: You may also give a procedural penalty.
        then: redress
      - id: psychic.understanding-harmless
        when: {psychic-call-banned: no, partner-expected-departure: yes, method-damage: no}
        law: [40C1, 40A1(b), 40B1(a)]
        verdict: It did {opponents} no harm, so the score stands.
        say: "{Partner} had reason to expect this, so it is part of your methods and must be disclosed."
        also:
          - {law: [40B3(b), 40B4], do: "Note it, and check that such a method is permitted. You may penalize a repeat.", offences: yes}
      - id: psychic.banned
        when: {psychic-call-banned: yes}
        law: [40B2(a)(v), 40C1]
        say: The rules of this event do not allow a bluff with that call.
        also:
          - law: 40B4
            authority: Our reading of Law 40B
            do: If the regulation sets its own remedy, apply that instead.
            more: Otherwise the call is treated like a method that is not permitted.
        then: illegal-method-damage

  illegal-method:
    title: Whether a method is allowed
    rules:
      - id: method.permitted
        when: {method-status: permitted}
        law: [40B2(a)(i), 40A1(b)]
        say: That method is allowed in this event. It must be fully disclosed, but using it is no offence.
        verdict: same
      - id: method.banned
        when: {method-status: banned}
        law: [40B4, 40B2(a)(i)]
        say: That method is not allowed in this event. You must not use it on later boards.
        also:
          - law: [40B1(b), 40B1(c), 40B2(a)(iv)]
            more: >-
              If the ban is questioned, regulations may forbid any method that they class as special, as artificial calls normally
              are. They may also forbid agreements for use after an opponent's irregularity.
        then: illegal-method-used
      - id: method.no-card
        when: {method-status: no-card}
        law: [40A1(b), 40B2(a)(ii), 40B2(a)(iii), 40B3(b)]
        say: You must make your methods known in the way that this event requires. Please put that right now.
        verdict: same
        do: Apply any remedy that the regulations set. You may penalize a pair that keeps failing to disclose.
        offences: yes
        follow-ups:
          - when: If {opponents} were misled
            say: I can change the score.
            law: 40B3(a)
            irregularity: misinformation
            naming: {offender: partner, partner: offender}
      - id: method.outside-the-deal
        when: {method-status: outside-the-deal}
        law: 40A2
        say: What a call or card tells partner must come from this deal's calls, cards and conditions. You must not use that method again.
        then: [unlawful-method-remedy, illegal-method-used]
      - id: method.one-sided
        when: {method-status: one-sided}
        law: 40A4
        say: Partners may differ in style, but a call must mean the same whichever of you makes it. Agree on one method for later boards.
        then: [unlawful-method-remedy, illegal-method-used]
      - id: method.after-own-infraction
        when: {method-status: after-own-infraction}
        law: [40B2(a), 16B1]
        authority: WBF minute, 2017
        say: >-
          A pair may not have agreements for use after its own infraction, or vary them because one of you asked or
          answered a question. You must not use this one again.
        then: [unlawful-method-remedy, illegal-method-used]

  illegal-method-used:
    title: When a forbidden method is judged
    rules:
      - id: method.play-on
        when: {play-over: no}
        law: 40B4
        authority: WBF Commentary
        say: Finish this board. If the method harms {opponents}, I will change the score afterwards.
        so-far: same
        do: Do not cancel the board or give an automatic average.
        then: {decision: illegal-method-damage, wait: after-play}
      - {id: method.after-play, when: {play-over: yes}, then: illegal-method-damage}

  illegal-method-damage:
    title: Damage from a forbidden method
    ask: [method-damage]
    rules:
      - id: method.damage
        when: {method-damage: yes}
        law: [40B4, 12B1]
        say: It harmed {opponents}, so I am changing the score.
        verdict: same
        do: You may also give a procedural penalty.
        then: redress
      - id: method.no-damage
        when: {method-damage: no}
        law: 40B4
        say: It did {opponents} no harm, so the score stands.
        verdict: same
        do: You may still give a procedural penalty.

passages:
  unlawful-method-remedy:
    id: method.remedy-by-analogy
    law: [12A1, 40B4]
    authority: Our reading of Laws 12A1 and 40
    do: No remedy is laid down, so treat it like a banned method.
