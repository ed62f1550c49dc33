provisions:
  "56": {title: A defender leads out of turn, text: "When a defender faces a lead out of turn, declarer has a choice."}
  56A: Declarer may accept the lead under Law 53.
  56B: Declarer may instead have it taken back. The card is then a major penalty card, under Law 50D.

facts:
  earlier-lead-restriction:
    ask: Which lead restriction was it?
    law: [60A3, 26B, 50D2(a)]
    choices:
      on-partner: The other defender is restricted, or will be at the first turn to lead
      offender-waiting: The player who led is to be restricted at a first turn to lead that has not come yet
      offender-ended: The player who led was restricted at an earlier lead, and has lost the lead since
  defender-lead-option:
    ask: "{Declarer} has four options, and must choose without help from partner."
    by: declarer
    law: ["56", 10C1, 10C2]
    help: A declarer who has already said that the lead is accepted is bound by that.
    choices:
      accept:
        label: Accept the lead
        means: Declarer accepts the lead
        law: 56A
        consequence: You may accept the lead. Play goes on from that card, with no penalty.
      require:
        label: Refuse, and require the suit
        means: Declarer refuses the lead and requires the suit
        law: [56B, 50D2(a)]
        consequence: You may make {partner} lead {suit}, for this one lead. {Offender} picks the card up.
      forbid:
        label: Refuse, and forbid the suit
        means: Declarer refuses the lead and forbids the suit
        law: [56B, 50D2(a)]
        consequence: You may forbid {partner} to lead {suit} until that player loses the lead. {Offender} picks the card up.
      leave:
        label: Refuse, and leave the card down
        means: Declarer refuses the lead and leaves the card on the table
        law: [56B, 50D2(b)]
        consequence: >-
          You may let {partner} lead anything not already ruled out. The card stays face up and must be played at the
          first legal chance. While it is there, you choose again whenever {partner} is on lead.
  defender-lead-accepted:
    ask: "{Declarer} may accept this lead or refuse it, and must choose without help from partner."
    by: declarer
    law: ["56", 10C1, 10C2]
    help: A declarer who has already said that the lead is accepted is bound by that.
    choices:
      accept:
        label: Accept the lead
        means: Declarer accepts the lead
        law: 56A
        consequence: You may accept the lead. Play goes on from that card, with no penalty for it.
      refuse:
        label: Refuse the lead
        means: Declarer refuses the lead
        law: [56B, 50D]
        consequence: >-
          You may have the correct hand lead. The card then stays face up, to be played at the first legal chance.
          Whenever {partner} is on lead while it is there, you may require or forbid its suit instead.

decisions:
  earlier-lead-restriction:
    title: A lead restriction from before the wrong lead
    ask: [restriction-before-lead, earlier-lead-restriction]
    rules:
      - id: wrong-lead.no-earlier-restriction
        when: {restriction-before-lead: no}
      - id: wrong-lead.partner-still-restricted
        when: {restriction-before-lead: yes, earlier-lead-restriction: on-partner}
        law: [60A3, 60C]
        say: >-
          The earlier lead restriction is not lost. It applies when {partner} does lead, now or later, on top of
          anything that {declarer} chooses now.
        do: Do not let declarer choose anything that would undo a suit already required or forbidden.
        authority: Our reading of Law 60A3
      - id: wrong-lead.offender-still-restricted
        when: {restriction-before-lead: yes, earlier-lead-restriction: offender-waiting}
        law: [60A3, 26B]
        say: Whatever happens to this lead, declarer may still forbid a suit when it is first really {offender}'s turn to lead.
        authority: Our reading of Laws 26B and 60A3
      - id: wrong-lead.restriction-had-ended
        when: {restriction-before-lead: yes, earlier-lead-restriction: offender-ended}
        law: [50D2(a), 26B]
        say: The earlier restriction ended when {offender} lost the lead. It has no bearing on this card.

  defender-lead-option:
    title: Declarer's options after a defender's lead out of turn
    ask: [rightful-player, penalty-card-before-lead, restriction-before-lead, defender-lead-option, defender-lead-accepted,
          earlier-lead-restriction]
    asking: {rightful-player: "Whose lead was it really?"}
    rules:
      - id: defender-lead.accepted
        when:
          - {rightful-player: partner, penalty-card-before-lead: no, defender-lead-option: accept}
          - {rightful-player: [lho, rho], defender-lead-accepted: accept}
          - {penalty-card-before-lead: yes, defender-lead-accepted: accept}
        law: [56A, 53A]
        say: The lead stands, with no penalty. The next hand plays to it.
        penalty: [{kind: lead-stands}]
        then: [earlier-penalty-card-stays]
      - id: defender-lead.require
        when: {rightful-player: partner, penalty-card-before-lead: no, defender-lead-option: require}
        then: [defender-lead-refused, {decision: lead-option, with: {lead-option: require}}]
      - id: defender-lead.forbid
        when: {rightful-player: partner, penalty-card-before-lead: no, defender-lead-option: forbid}
        then: [defender-lead-refused, {decision: lead-option, with: {lead-option: forbid}}]
      - id: defender-lead.leave
        when: {rightful-player: partner, penalty-card-before-lead: no, defender-lead-option: leave}
        then: [defender-lead-refused, {decision: lead-option, with: {lead-option: leave}}]
      - id: defender-lead.leave-restricted
        when:
          {rightful-player: partner, penalty-card-before-lead: no, defender-lead-option: leave, restriction-before-lead: yes,
           earlier-lead-restriction: on-partner}
        overrides: [defender-lead.leave]
        then: [defender-lead-refused, card-left-at-restricted-lead]
      - id: defender-lead.refused-declarer-leads
        when: {rightful-player: [lho, rho], defender-lead-accepted: refuse}
        law: 56B
        say: The lead is refused. {Declarer} leads from the correct hand.
        then: [wrong-lead-penalty-card]
      - id: defender-lead.refused-with-penalty-cards
        when: {rightful-player: partner, penalty-card-before-lead: yes, defender-lead-accepted: refuse}
        law: 56B
        say: The lead is refused. It is {partner}'s lead, but {declarer} has a choice to make first.
        then: [restriction-on-proper-leader, major-penalty-card-partner-leads]

  defender-lead-refused:
    title: The lead is refused, and partner is on lead
    rules:
      - id: defender-lead.refused
        law: [56B, 50B]
        say: The lead is refused, and the card becomes a major penalty card. It is {partner}'s lead.
        penalty: [{kind: penalty-card, grade: major, whose: offender, card: new}]
        then: [restriction-on-proper-leader]

  restriction-on-proper-leader:
    title: The lead goes back to a defender who may be restricted already
    ask: [restriction-before-lead, earlier-lead-restriction]
    rules:
      - id: proper-leader.not-restricted
      - id: proper-leader.restricted
        when: {restriction-before-lead: yes, earlier-lead-restriction: on-partner}
        overrides: [proper-leader.not-restricted]
        then: [other-restriction-at-lead]

  wrong-lead-penalty-card:
    title: A card led out of turn becomes a penalty card
    ask: [penalty-card-before-lead]
    rules:
      - id: defender-lead.first-penalty-card
        when: {penalty-card-before-lead: no}
        then: [{decision: major-penalty-card, with: {other-penalty-cards: none}}]
      - id: defender-lead.further-penalty-card
        when: {penalty-card-before-lead: yes}
        then: [major-penalty-card]

  earlier-penalty-card-stays:
    title: A penalty card from before the accepted lead
    ask: [penalty-card-before-lead]
    rules:
      - id: defender-lead.no-earlier-card
        when: {penalty-card-before-lead: no}
      - id: defender-lead.earlier-card-stays
        when: {penalty-card-before-lead: yes}
        law: [60A3, 52B1(c)]
        say: Any penalty card that is still unplayed stays face up, and the same rules apply to it as before.
