# A lead out of turn after the first trick, when a second card has appeared before the ruling.

facts:
  lead-followed-by:
    ask: Who put out the other card?
    law: [53A, 53B, 53C]
    help: If more than one hand has played, pick the opponent who played first.
    choices:
      lho: {label: "The next hand, on the left of the wrong lead", means: The opponent on the left put out a card}
      rho: {label: The opponent on the right of the wrong lead, means: The opponent on the right put out a card}
      partner: {label: "Only the hand opposite: partner, or declarer's other hand", means: Only the hand opposite put out a card}
      neither-in-turn: "Two hands led at the same moment, and neither was on lead"
  second-card-timing:
    ask: When did that card appear?
    law: [53B, 58A]
    help: The right to go ahead with the proper lead ends as soon as anyone points out the wrong one.
    authority: WBF minute, 2017
    choices:
      before-remark: {label: "After the wrong lead, before anyone spoke up", means: The second card came before anyone spoke up}
      after-remark: {label: After the wrong lead was pointed out, means: The second card came after the mistake was pointed out}
      same-moment: {label: At the same moment as the wrong lead, means: The two cards appeared at the same moment}
  proper-leader-meant:
    ask: Ask that player. Was the card following to the wrong lead, or was it a lead of their own?
    law: 53B
    help: Ask before you explain what each answer leads to. A card of another suit, from a hand that could follow, points to a lead.
    authority: WBF Commentary
    choices:
      following: {label: Following, means: The proper leader was following to the wrong lead}
      leading: {label: Leading, means: The proper leader meant the card as a lead}
  two-leads-option:
    ask: "{Declarer} chooses which card is the lead, without help from partner."
    by: declarer
    law: ["56", 10C1, 10C2]
    authority: WBF Commentary
    choices:
      accept:
        label: Accept the first card
        means: Declarer accepts the first lead
        law: 56A
        consequence: You may accept {offender}'s lead. {Partner}'s card is then a major penalty card, to be played at the first legal chance.
      refuse:
        label: Refuse the first card
        means: Declarer refuses the first lead
        law: 56B
        consequence: >-
          You may have {partner}'s card stand as the lead. {Offender}'s is then a major penalty card, to be played at the
          first legal chance.

impossible:
  - why: When two hands led at the same moment and neither was on lead, the answer is lead-followed-by=neither-in-turn.
    when:
      - {second-card-timing: same-moment, lead-followed-by: lho, rightful-player: [rho, partner]}
      - {second-card-timing: same-moment, lead-followed-by: rho, rightful-player: [lho, partner]}
      - {second-card-timing: same-moment, lead-followed-by: partner, rightful-player: [lho, rho]}

decisions:
  card-after-wrong-lead:
    title: A second card has appeared after a lead out of turn
    ask: [offender, lead-followed-by, rightful-player, second-card-timing, proper-leader-meant]
    asking: {rightful-player: "Whose lead was it really?"}
    rules:
      - id: second-card.same-moment
        when:
          - {lead-followed-by: lho, rightful-player: lho, second-card-timing: same-moment}
          - {lead-followed-by: rho, rightful-player: rho, second-card-timing: same-moment}
          - {lead-followed-by: partner, rightful-player: partner, second-card-timing: same-moment}
        overrides: [second-card.proper-lead, second-card.declarers-other-hand, second-card.partner-followed]
        then: [two-players-at-once]
      - id: second-card.neither-in-turn
        when: {lead-followed-by: neither-in-turn}
        then: [two-cards-out-of-turn]
      - id: second-card.proper-lead
        when:
          - {lead-followed-by: lho, rightful-player: lho, second-card-timing: before-remark, proper-leader-meant: leading}
          - {lead-followed-by: rho, rightful-player: rho, second-card-timing: before-remark}
        overrides: [second-card.accepted, second-card.wrong-defender, second-card.declarers-wrong-hand]
        law: [53B, 47F1]
        say: The second card was the proper lead, and it stands. The wrong lead goes back, with any card played to it by mistake.
        do: A defender's lead must still obey any earlier penalty card or lead restriction.
        penalty: [{kind: pick-up-card, whose: offender}]
        then: [withdrawn-lead-status, withdrawn-action-information]
      - id: second-card.accepted
        when: {lead-followed-by: lho}
        then: [lead-accepted-by-play]
      - id: second-card.accepted-after-remark
        when: {lead-followed-by: lho, rightful-player: lho, second-card-timing: after-remark}
        overrides: [second-card.accepted]
        then: [proper-lead-too-late, lead-accepted-by-play]
      - id: second-card.wrong-defender
        when: {offender: [declarer, dummy], lead-followed-by: rho}
        then: [wrong-defender-followed]
      - id: second-card.wrong-defender-after-remark
        when: {offender: [declarer, dummy], lead-followed-by: rho, rightful-player: rho, second-card-timing: after-remark}
        overrides: [second-card.wrong-defender]
        then: [proper-lead-too-late, wrong-defender-followed]
      - id: second-card.declarers-wrong-hand
        when: {offender: defender, lead-followed-by: rho}
        law: [53A, 57C3, 47D, 11A]
        do: >-
          Only the next hand accepts by playing, so declarer still chooses, unless you rule that acting too soon has cost
          that right. If the lead is accepted, declarer's card stays if it is legal. If it is refused, the card may go
          back, unless it was itself the proper lead.
        authority: Our reading of Laws 53A and 57C3
        then: [defender-lead-option]
      - id: second-card.declarers-other-hand
        when: {offender: [declarer, dummy], lead-followed-by: partner}
        law: 60C
        say: The second card takes nothing from the defenders' choice about the first.
        then: [declarer-played-twice]
      - id: second-card.partner-followed
        when: {offender: defender, lead-followed-by: partner}
        law: [60C, 57D, "49"]
        say: "{Partner}'s card takes nothing from {declarer}'s choice. If the lead is refused, both cards are major penalty cards."
        authority: Our reading of Laws 57D and 60C
        then: [both-defenders-out-of-turn]
      - id: second-card.partner-led
        when: {offender: defender, lead-followed-by: partner, rightful-player: partner, second-card-timing: before-remark}
        overrides: [second-card.partner-followed]
        then: [two-leads-option]
      - id: second-card.partner-led-late
        when: {offender: defender, lead-followed-by: partner, rightful-player: partner, second-card-timing: after-remark}
        overrides: [second-card.partner-followed]
        then: [partner-led-too-late, lead-option-after-late-card]

  proper-lead-too-late:
    title: The proper leader put out a card after the wrong lead was pointed out
    rules:
      - id: second-card.too-late-to-lead
        law: 53B
        say: Once the mistake had been pointed out, it was too late to go ahead with the proper lead.
        authority: WBF minute, 2017
        also:
          - {law: 62A, do: "If the second card does not follow suit and could have, correct it as a revoke."}

  lead-accepted-by-play:
    title: The next hand has played to the wrong lead
    rules:
      - id: second-card.lead-accepted
        law: [53A, 60A1, 60A2]
        say: The next hand has played to the lead, and that accepts it. The lead stands, with no penalty. Play on.
        penalty: [{kind: lead-stands}]
        then: [after-lead-accepted-by-play]

  wrong-defender-followed:
    title: The defender who should play last has played to declarer's wrong lead
    rules:
      - id: second-card.wrong-defender-followed
        law: 53C
        say: A defender has played to the lead, so it stands. But that defender should have played last.
        penalty: [{kind: lead-stands}]
        then:
          - decision: played-before-partner
            as: second
            with: {players-settled-early-card: no}
            naming: {offender: rho, partner: lho}

  declarer-played-twice:
    title: Declarer followed a wrong lead with a card from the other hand
    ask: [declarer-lead-option, rightful-player, proper-leader-meant]
    asking:
      rightful-player: Whose lead was it really?
      proper-leader-meant: Ask declarer. Was the second card following to the wrong lead, or was it a fresh lead?
    rules:
      - id: declarer-twice.accepted
        when: {declarer-lead-option: accept}
        law: [57C3, 47B]
        say: The second card stays played to this trick if it is legal. If not, it goes back with no penalty.
        authority: Our reading of Laws 57C3 and 60C
        then: [declarer-lead-option]
      - id: declarer-twice.refused
        when: {declarer-lead-option: refuse}
        law: [47B, 48A]
        say: The second card goes back as well as the first.
        authority: Our reading of Laws 47B and 55B
        then: [declarer-lead-option]
      - id: declarer-twice.second-is-the-lead
        when: {declarer-lead-option: refuse, rightful-player: partner, proper-leader-meant: leading}
        overrides: [declarer-twice.refused]
        law: [55B2, 47F2]
        say: The first card goes back, with no penalty. The second was led from the correct hand, so it is the lead and cannot be changed.
        authority: Our reading of Laws 47F2 and 55B2
        penalty: [{kind: pick-up-card, whose: offender}, {kind: card-played, whose: partner}]
        then: [declarer-lead-information]

  withdrawn-lead-status:
    title: What becomes of the lead that the proper lead displaced
    ask: [offender]
    rules:
      - id: second-card.defenders-card-returns
        when: {offender: defender}
        law: [53B, "49"]
        say: It is not a penalty card.
        do: The law lets the card be taken back and restricts the information. It does not name a penalty card.
        authority: Our reading of Laws 49 and 53B
      - id: second-card.declarers-card-returns
        when: {offender: [declarer, dummy]}
        law: 48A
        say: There is no penalty.

  after-lead-accepted-by-play:
    title: What outlasts a lead that was accepted by playing to it
    ask: [offender]
    rules:
      - {id: second-card.defenders-lead-accepted, when: {offender: defender}, then: [earlier-penalty-card-stays]}
      - {id: second-card.declarers-lead-accepted, when: {offender: [declarer, dummy]}, then: [declarer-lead-information]}

  two-leads-option:
    title: One defender led out of turn, and the other then led in turn
    ask: [two-leads-option]
    rules:
      - id: two-leads.accepted
        when: {two-leads-option: accept}
        law: 56A
        say: "{Offender}'s lead stands."
        penalty: [{kind: lead-stands}]
        then: [second-lead-penalized]
      - id: two-leads.refused
        when: {two-leads-option: refuse}
        law: 56B
        then: [second-lead-stands]

  second-lead-penalized:
    title: The first lead stands, and the second card is a penalty card
    rules:
      - id: two-leads.second-penalized
        law: 60C
        say: "{Partner}'s card is not a lead, and cannot go back."
        authority: WBF Commentary
        then: [{decision: wrong-lead-penalty-card, as: second, naming: {offender: partner, partner: offender}}]

  second-lead-stands:
    title: The first lead is refused, and the second card is the lead
    ask: [penalty-card-before-lead, restriction-before-lead, earlier-lead-restriction]
    rules:
      - id: two-leads.second-stands
        law: "49"
        say: "{Offender}'s lead is refused. {Partner}'s card is the lead to this trick."
        do: The Commentary gives declarer no right to require or forbid a suit for this lead, only for later ones.
        authority: WBF Commentary
        penalty: [{kind: card-played, whose: partner}]
        then: [wrong-lead-penalty-card]
      - id: two-leads.second-restricted
        when: [{penalty-card-before-lead: yes}, {restriction-before-lead: yes, earlier-lead-restriction: on-partner}]
        overrides: [two-leads.second-stands]
        law: ["49", 60A3]
        say: "{Offender}'s lead is refused. {Partner}'s card is the lead to this trick, unless it breaks an earlier ruling."
        do: The Commentary gives declarer no right to require or forbid the refused card's suit for this lead. Earlier rights are kept.
        authority: WBF Commentary, and our reading of Law 60A3
        penalty: [{kind: card-played, whose: partner}]
        then: [{decision: lead-against-earlier-ruling, as: later}, wrong-lead-penalty-card]

  lead-against-earlier-ruling:
    title: A lead already faced may break an earlier ruling
    rules:
      - id: two-leads.earlier-ruling
        follow-ups:
          - when: If the lead breaks a restriction, or {offender} already had a major penalty card
            say: Do not play on yet. I must rule on that lead.
            law: [50D2, 26B]
            irregularity: lead-restriction
          - when: If {partner} should have led a penalty card
            say: Do not play on yet. {Declarer} may refuse that lead too.
            law: 52A
            irregularity: penalty-card-not-played
            naming: {offender: partner, partner: offender}

  partner-led-too-late:
    title: The correct defender led after the wrong lead was pointed out
    rules:
      - id: two-leads.too-late
        law: [60C, 9B2, "49", 50B]
        say: "{Partner} had to wait for the ruling. That card is not the lead. It is a major penalty card, whatever {declarer} chooses."
        authority: Our reading of Laws 49 and 60C
        penalty: [{kind: penalty-card, grade: major, whose: partner, card: new}]
        also:
          - {law: 57A, do: A card led after you were called may also come under the law on premature plays., authority: "WBF minute, 2017"}
          - {law: 72C, do: "If the defenders gain by having to play it, consider adjusting the score."}

  lead-option-after-late-card:
    title: Declarer's options when the correct defender's card is already a penalty card
    ask: [defender-lead-accepted]
    rules:
      - id: two-leads.late-accepted
        when: {defender-lead-accepted: accept}
        law: [56A, 53A]
        say: "{Offender}'s lead stands. {Partner}'s penalty card stays face up."
        penalty: [{kind: lead-stands}]
        then: [{decision: major-penalty-card-duties, as: later, naming: {offender: partner, partner: offender}}]
      - id: two-leads.late-refused
        when: {defender-lead-accepted: refuse}
        then: [defender-lead-refused, both-defenders-lead-option]

  both-defenders-out-of-turn:
    title: Both defenders have played when the lead was declarer's
    ask: [defender-lead-accepted]
    rules:
      - id: two-leads.followed-accepted
        when: {defender-lead-accepted: accept}
        law: [56A, 53A]
        say: "{Offender}'s lead stands. {Partner} has played to it too soon."
        penalty: [{kind: lead-stands}]
        then: [{decision: card-at-opponents-turn, as: second, naming: {offender: partner, partner: offender}}]
      - id: two-leads.followed-refused
        when: {defender-lead-accepted: refuse}
        law: [56B, "49", 50D1(a)]
        say: >-
          The lead is refused, and {declarer} leads from the correct hand. Each defender's card is a major penalty card,
          and must be played at the first legal chance.
        penalty:
          - {kind: penalty-card, grade: major, whose: offender, card: new}
          - {kind: penalty-card, grade: major, whose: partner, card: new}
        then: [{decision: both-defenders-duties, as: later}]
