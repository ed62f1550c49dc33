provisions:
  "56": {title: A defender leads out of turn, text: "When a defender faces a lead out of turn, declarer has a choice."}
  56A: Declarer may accept the lead under Law 53.
  56B: Declarer may instead have it taken back. The card is then a major penalty card, under Law 50D.

facts:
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
        means: Declarer requires the suit
        law: [56B, 50D2(a)]
        consequence: You may make {partner} lead {suit}, for this one lead. {Offender} picks the card up.
      forbid:
        label: Refuse, and forbid the suit
        means: Declarer forbids the suit
        law: [56B, 50D2(a)]
        consequence: You may forbid {suit} until {partner} loses the lead. {Offender} picks the card up.
      leave:
        label: Refuse, and leave the card down
        means: Declarer leaves the card on the table
        law: [56B, 50D2(b)]
        consequence: >-
          You may let {partner} lead anything not already ruled out. The card stays face up and must be played at the
          first legal chance. While it is there, you choose again whenever {partner} is on lead.
  defender-lead-accepted:
    ask: "{Declarer} may accept or refuse, without help from partner."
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
  earlier-lead-restriction:
    ask: Whose lead does the earlier ruling restrict?
    law: [60A3, 26B, 50D2(a)]
    board:
      - {is: on-partner, has: {kind: lead-ban-pending, who: partner}}
      - {is: on-partner, has: {kind: lead-restriction, who: partner}}
      - {is: offender-waiting, has: {kind: lead-ban-pending, who: offender}}
    choices:
      on-partner: {label: "{Partner}'s", means: "{Partner} is restricted, or will be at the first turn to lead"}
      offender-waiting:
        label: "{Offender}'s first lead, which has not come yet"
        means: "{Offender} is to be restricted at a first turn to lead that has not come yet"
      offender-ended:
        label: "{Offender}'s, but {offender} has lost the lead since"
        means: "{Offender} was restricted at an earlier lead, and has lost the lead since"

passages:
  defender-lead-refused:
    id: defender-lead.refused
    title: The lead is refused, and partner is on lead
    law: [56B, 50B]
    more: "{Offender}'s {card} is refused as a lead, and becomes a major penalty card."
    penalty: {kind: penalty-card, grade: major, whose: offender, card: new}
    then: restriction-on-proper-leader

decisions:
  defender-lead-option:
    title: Declarer's options after a defender's lead out of turn
    ask: [rightful-player, penalty-card-before-lead, defender-lead-option, defender-lead-accepted]
    asking: {rightful-player: "Whose lead was it?"}
    match: first
    rules:
      - id: defender-lead.accepted
        when:
          - {rightful-player: partner, penalty-card-before-lead: no, defender-lead-option: accept}
          - {rightful-player: [lho, rho], defender-lead-accepted: accept}
          - {penalty-card-before-lead: yes, defender-lead-accepted: accept}
        law: [56A, 53A]
        verdict: same
        say: The lead stands, with no penalty. {Lho} plays to it.
        penalty: {kind: lead-stands}
        then: earlier-penalty-card-stays
      - id: defender-lead.refused-declarer-leads
        when: {rightful-player: [lho, rho], defender-lead-accepted: refuse}
        law: 56B
        more: The lead goes back to the hand that won the last trick.
        then: [lead-returns-to-declarer, wrong-lead-penalty-card]
      - id: defender-lead.refused-with-penalty-cards
        when: {rightful-player: partner, penalty-card-before-lead: yes, defender-lead-accepted: refuse}
        law: 56B
        say: "{Offender}'s lead is refused. {Partner} leads once {declarer} has chosen."
        then: [restriction-on-proper-leader, major-penalty-card-partner-leads]
    # The lead was partner's, and this is the only penalty card.
    by-answer:
      defender-lead-option:
        require: [defender-lead-refused, {decision: lead-option, given: {lead-option: require}}]
        forbid: [defender-lead-refused, {decision: lead-option, given: {lead-option: forbid}}]
        leave: [defender-lead-refused, refused-card-left-down]

  lead-returns-to-declarer:
    title: Which of declarer's hands leads
    match: first
    rules:
      - id: defender-lead.left-leads
        when: {rightful-player: lho}
        law: 56B
        say: The lead is refused, and {lho} leads. {Offender}'s {card} is a major penalty card.
        verdict: same
      - id: defender-lead.right-leads
        law: 56B
        say: The lead is refused, and {rho} leads. {Offender}'s {card} is a major penalty card.
        verdict: same

  wrong-lead-penalty-card:
    title: A card led out of turn becomes a penalty card
    by-answer:
      penalty-card-before-lead:
        no: {decision: major-penalty-card, given: {other-penalty-cards: none}}
        yes: major-penalty-card

  # What earlier rulings left in force is not lost (Law 60A3). These serve the opening lead too.
  earlier-penalty-card-stays:
    title: A penalty card from before the accepted lead
    rules:
      - id: defender-lead.earlier-card-stays
        when: {penalty-card-before-lead: yes}
        law: [60A3, 52B1(c)]
        say: Any unplayed penalty card stays face up, under the same rules as before.
    otherwise: nothing

  earlier-lead-restriction:
    title: A lead restriction from before the wrong lead
    rules:
      - id: wrong-lead.partner-still-restricted
        when: {restriction-before-lead: yes, earlier-lead-restriction: on-partner}
        law: [60A3, 60C]
        authority: Our reading of Law 60A3
        say: The earlier restriction on {partner}'s lead is not lost, and no choice now may undo it.
        more: It applies when that defender does lead, now or later, on top of anything that declarer chooses now.
      - id: wrong-lead.offender-still-restricted
        when: {restriction-before-lead: yes, earlier-lead-restriction: offender-waiting}
        law: [60A3, 26B]
        authority: Our reading of Laws 26B and 60A3
        say: Whatever happens now, declarer may still forbid a suit at {offender}'s first real turn to lead.
      - id: wrong-lead.restriction-had-ended
        when: {restriction-before-lead: yes, earlier-lead-restriction: offender-ended}
        law: [50D2(a), 26B]
        say: The earlier restriction ended when {offender} lost the lead.
        board: {ends: lead-restriction, who: offender}
    otherwise: nothing

  restriction-on-proper-leader:
    title: The lead goes back to a defender who may be restricted already
    rules:
      - {id: proper-leader.restricted, when: {restriction-before-lead: yes, earlier-lead-restriction: on-partner}, then: other-restriction-at-lead}
    otherwise: nothing

  refused-card-left-down:
    title: The refused card is left on the table
    rules:
      - id: defender-lead.leave-restricted
        when: {restriction-before-lead: yes, earlier-lead-restriction: on-partner}
        law: 50D2(b)
        verdict: The refused card stays down as a major penalty card. {Partner} leads, obeying any other restriction.
        then: card-left-at-restricted-lead
    otherwise: {decision: lead-option, given: {lead-option: leave}}
