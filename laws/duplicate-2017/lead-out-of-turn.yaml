provisions:
  "53":
    title: Accepting a lead out of turn
    readings:
      - authority: WBF Commentary
        text: >-
          This law does not cover one defender leading out of turn and the other then leading in turn. Declarer is
          offered the first card. If it is accepted, the second is a major penalty card. If not, the first is a major
          penalty card and the second is the lead.
    mistake: Citing the 2007 code, in which parts B and C were the other way round.
  53A:
    text: >-
      At tricks one to twelve, a lead faced out of turn may be allowed to stand, unless an opponent wrongly told the
      player to lead (Law 47E1). It stands once an opponent, whether declarer or a defender, says that it is accepted,
      or once the next hand in rotation plays to it (but see Law 53B). Failing both, the director has the correct hand
      lead (Law 47B).
  53A fn:
    text: At the last trick, a lead out of turn must be taken back.
    readings:
      - authority: WBF Commentary
        text: A wrong lead cannot change who wins the last trick, so long as it is noticed within the correction period.
  53B:
    text: >-
      Subject to Law 53A, when the lead really belonged to an opponent of the offender, that opponent may still lead,
      and the card does not count as played to the wrong lead. The proper lead then stands. Every card played to the
      trick by mistake may be taken back, and Law 16C applies.
    readings:
      - authority: WBF Commentary
        text: >-
          A proper leader who sits on the offender's left is asked whether the card was a lead or was following. One
          who sits on the offender's right was plainly leading.
      - authority: WBF minute, 2017
        text: >-
          This right ends when the wrong lead is pointed out, and Law 53A then applies. A card led after the director
          is called, and before the ruling, may itself come under Law 57A.
  53C:
    text: >-
      When declarer leads out of turn from either hand, and the defender on the right of that hand plays to it, the lead
      stands and that defender's card comes under Law 57. Law 53B is the exception.
    readings:
      - authority: WBF Commentary
        text: That defender should have played last. The card accepts the lead, and Law 57 restricts the other defender.

irregularities:
  lead-out-of-turn:
    title: Lead out of turn
    summary: The wrong player led, or declarer led from the wrong hand
    aliases: [LOOT, wrong hand, lead from the wrong hand, wrong lead]
    law: ["53", "54", "55", "56"]
    decision: lead-out-of-turn
    see-also: [opening-lead-out-of-turn, premature-play, simultaneous-plays]

facts:
  wrong-lead:
    ask: Which lead was it?
    choices:
      opening: {label: The opening lead, means: It was the opening lead}
      later: {label: A lead to a later trick, means: It was not the opening lead}
      unfinished-trick: {label: A lead made before the previous trick was finished, means: The trick before was not finished}
      restricted:
        label: One by the correct defender, when partner had a penalty card
        means: The correct defender led, but partner had a penalty card
      declarer-gained:
        label: An earlier one by declarer, who is now said to have learnt something from it
        means: The defenders say that declarer learnt something from a lead out of turn
  rightful-player:
    ask: Whose turn was it really?
    law: 44G
    help: The hand that won the previous trick leads, and play goes clockwise. Declarer's hand and dummy count as two hands.
    choices:
      partner: {label: "The hand opposite (partner, or declarer's other hand)", means: It was the turn of the hand opposite}
      lho: {label: "{Lho}", means: "It was the turn of {lho}"}
      rho: {label: "{Rho}", means: "It was the turn of {rho}"}
  told-to-lead:
    ask: Did an opponent wrongly tell {offender} to lead?
    type: yes-no
    screen: lead-exceptions
    yes: An opponent wrongly told {offender} to lead
    no: No opponent told {offender} to lead
    law: [47E1, 20C1]
    help: >-
      Ask each player what was said. Dummy counts as an opponent of the defenders, but being told by partner does not
      count. If the player asked "my lead?" and nobody answered, you may take the silence as a yes.
    authority: WBF minute, 2010
  card-after-lead:
    ask: Has anyone else led or played a card as well?
    type: yes-no
    screen: lead-exceptions
    yes: Another card has been led or played as well
    no: No other card has been led or played
    law: [53A, 53B]
    help: Count a card from any of the other three hands, and an opening lead that is still face down.
  last-trick-lead:
    ask: Was it the lead to trick thirteen?
    type: yes-no
    screen: lead-exceptions
    yes: It was the lead to trick thirteen
    no: It was before trick thirteen
    law: 53A fn
  dummy-first-on-lead:
    ask: Was dummy the first to point out the wrong lead?
    type: yes-no
    screen: lead-exceptions
    yes: Dummy was the first to point out the wrong lead
    no: Dummy was not the first to point out the wrong lead
    law: [43A1(b), 43B3]
  players-settled-lead:
    ask: Did the players make their own ruling before calling you?
    type: yes-no
    screen: lead-exceptions
    yes: The players made their own ruling first
    no: The players made no ruling of their own
    law: 10A
    help: An opponent who only says "I accept" has made no ruling. Naming a penalty, or telling the player to take the card back, is one.
  penalty-card-before-lead:
    suggested-by: penalty-card
    ask: Did a defender already have a penalty card?
    type: yes-no
    screen: lead-exceptions
    yes: A defender already had a penalty card
    no: Neither defender had a penalty card
    law: [60A3, 24E]
    help: Count a card that a defender exposed during the auction.
  restriction-before-lead:
    suggested-by: lead-restriction
    ask: Was a defender already under a lead restriction?
    type: yes-no
    screen: lead-exceptions
    yes: A defender was already under a lead restriction
    no: Neither defender was under a lead restriction
    law: [60A3, 26B, 50D2(a)]
    help: Count a suit already required or forbidden, and declarer's unused right to forbid one after a withdrawn call.

decisions:
  lead-out-of-turn:
    title: Which lead it was
    ask: [wrong-lead]
    asking: {offender-seat: "Where does the hand sit from which the card was led?"}
    rules:
      - id: wrong-lead.opening
        when: {wrong-lead: opening}
        then: [opening-lead-out-of-turn]
      - id: wrong-lead.later
        when: {wrong-lead: later}
        then: [lead-out-of-turn-ruling]
      - id: wrong-lead.unfinished-trick
        when: {wrong-lead: unfinished-trick}
        then: [premature-play-ruling]
      - id: wrong-lead.restricted
        when: {wrong-lead: restricted}
        law: 50D2
        do: The lead was in turn, so this is about the restriction on it.
        then: [{decision: lead-restriction, as: partner, naming: {offender: partner, partner: offender}}]
      - id: wrong-lead.declarer-gained
        when: {wrong-lead: declarer-gained}
        law: 55C
        say: "{Declarer} may not use anything learnt through the wrong lead. I judge that on the finished play."
        then: [declarer-lead-review]

  # Every exception is tested here, even those that later decisions act on, so that they share one screen.
  lead-out-of-turn-ruling:
    title: A lead out of turn after the first trick
    ask: [offender, card-after-lead, told-to-lead, dummy-first-on-lead, players-settled-lead, penalty-card-before-lead,
          restriction-before-lead, last-trick-lead]
    asking: {offender: "Which hand led out of turn?"}
    rules:
      - id: wrong-lead.last-trick
        when: {last-trick-lead: yes}
        overrides: [wrong-lead.misinformed]
        law: 53A fn
        say: At the last trick a wrong lead cannot be accepted. The correct hand leads, and the trick goes to whoever wins it then.
        penalty: [{kind: pick-up-card, whose: offender}]
        also:
          - law: 53A fn
            do: Put this right even if the trick was played out, so long as the correction period has not ended.
            authority: WBF Commentary
      - id: wrong-lead.misinformed
        when: {told-to-lead: yes}
        overrides: [wrong-lead.complicated, wrong-lead.by-defender, wrong-lead.by-declarer]
        then: [led-when-told]
      - id: wrong-lead.complicated
        when:
          - {card-after-lead: yes}
          - {players-settled-lead: yes}
          - {offender: defender, penalty-card-before-lead: yes}
          - {offender: defender, restriction-before-lead: yes}
        overrides: [wrong-lead.raised-by-dummy]
        then: [wrong-lead-own-ruling]
      - id: wrong-lead.raised-by-dummy
        when: {dummy-first-on-lead: yes}
        overrides: [wrong-lead.by-defender, wrong-lead.by-declarer]
        then: [wrong-lead-dummy]
      - id: wrong-lead.by-defender
        when: {offender: defender}
        then: [defender-lead-option]
      - id: wrong-lead.by-declarer
        when: {offender: [declarer, dummy]}
        then: [declarer-lead-option]

  led-when-told:
    title: An opponent told the player to lead
    ask: [card-after-lead]
    rules:
      - id: wrong-lead.told
        when: {card-after-lead: no}
        law: 47E1
        say: "{Offender} was told to lead, so the card goes back with no penalty. It cannot be accepted. The correct hand leads."
        do: Any earlier penalty card or lead restriction still applies.
        penalty: [{kind: pick-up-card, whose: offender}]
        then: [misled-side-information]
      - id: wrong-lead.told-and-followed
        when: {card-after-lead: yes}
        law: [47E1, 47D]
        say: >-
          {Offender} was told to lead, so the card goes back with no penalty. Playing to it did not accept it. Cards
          played to it go back too, and the correct hand leads.
        do: Any earlier penalty card or lead restriction still applies.
        penalty: [{kind: pick-up-card, whose: offender}]
        also:
          - law: [47E1, 12A1]
            do: >-
              If the correct hand has already faced a lead, it stands. The law sets no time limit. If later tricks have
              been played, let play finish and adjust the score for any damage to the side that was misled.
            authority: Our reading of Law 47E1
        then: [misled-side-information]

  misled-side-information:
    title: Who may use a card taken back after an opponent's mistake
    rules:
      - id: wrong-lead.misled-side-information
        law: [16C1, 16C2]
        say: The side that was misled may use what the card showed. The side that misled them must not.
        authority: Our reading of Laws 47E1 and 16C

  wrong-lead-own-ruling:
    title: The players ruled on the lead themselves
    ask: [players-settled-lead, play-over, own-ruling-stands]
    rules:
      - id: wrong-lead.no-own-ruling
        when: {players-settled-lead: no}
        then: [wrong-lead-dummy]
      - id: wrong-lead.own-ruling-final
        when: [{players-settled-lead: yes, play-over: yes}, {players-settled-lead: yes, own-ruling-stands: yes}]
        then: [players-ruled-themselves]
      - id: wrong-lead.own-ruling-cancelled
        when: {players-settled-lead: yes, play-over: no, own-ruling-stands: no}
        then: [players-ruled-themselves, wrong-lead-dummy]

  wrong-lead-dummy:
    title: Dummy spoke first about the lead
    ask: [dummy-first-on-lead, card-after-lead, offender, dummy-rights-lost, lead-followed-by, rightful-player, second-card-timing]
    asking: {rightful-player: "Whose lead was it really?"}
    rules:
      - id: wrong-lead.dummy-silent
        when: {dummy-first-on-lead: no}
        then: [wrong-lead-position]
      - id: wrong-lead.dummy-spoke
        when: {dummy-first-on-lead: yes}
        then: [dummy-spoke-too-soon, wrong-lead-position]
      - id: wrong-lead.dummy-without-rights
        when: {dummy-first-on-lead: yes, offender: defender, dummy-rights-lost: yes}
        overrides: [wrong-lead.dummy-spoke]
        law: 43B3
        say: "{Offender}'s lead stands."
        authority: WBF minute, 2017
        penalty: [{kind: lead-stands}]
        then: [dummy-lost-rights]
      # By then the lead was accepted, or the proper lead had replaced it.
      - id: wrong-lead.settled-before-dummy-spoke
        when:
          - {dummy-first-on-lead: yes, offender: defender, dummy-rights-lost: yes, card-after-lead: yes,
             second-card-timing: before-remark, lead-followed-by: lho}
          - {dummy-first-on-lead: yes, offender: defender, dummy-rights-lost: yes, card-after-lead: yes,
             second-card-timing: [before-remark, same-moment], lead-followed-by: rho, rightful-player: rho}
        overrides: [wrong-lead.dummy-without-rights]
        then: [dummy-spoke-too-soon, wrong-lead-position]
      # The legal card is the lead, so what dummy pointed out is an early play.
      - id: wrong-lead.together-dummy-without-rights
        when:
          - {dummy-first-on-lead: yes, offender: defender, dummy-rights-lost: yes, card-after-lead: yes,
             second-card-timing: same-moment, lead-followed-by: lho, rightful-player: lho}
          - {dummy-first-on-lead: yes, offender: defender, dummy-rights-lost: yes, card-after-lead: yes,
             second-card-timing: same-moment, lead-followed-by: partner, rightful-player: partner}
        overrides: [wrong-lead.dummy-without-rights]
        law: 58A
        say: The card that was in turn counts as first, and it is the lead.
        then: [dummy-lost-rights]

  wrong-lead-position:
    title: Whether anyone has played since the lead
    ask: [offender, card-after-lead]
    rules:
      - id: wrong-lead.defender-unanswered
        when: {offender: defender, card-after-lead: no}
        then: [earlier-lead-restriction, defender-lead-option]
      - id: wrong-lead.defender-answered
        when: {offender: defender, card-after-lead: yes}
        then: [earlier-lead-restriction, card-after-wrong-lead]
      - id: wrong-lead.declarer-unanswered
        when: {offender: [declarer, dummy], card-after-lead: no}
        then: [declarer-lead-option]
      - id: wrong-lead.declarer-answered
        when: {offender: [declarer, dummy], card-after-lead: yes}
        then: [card-after-wrong-lead]
