# Whether a lead broke a restriction, or came after it had ended. The offender here is the defender who led.

irregularities:
  lead-against-restriction:
    title: Lead against a restriction
    summary: A defender led a suit that declarer had forbidden, or left one that declarer had required
    law: [50D2(a), 26B, "59"]
    decision: lead-against-restriction
    who: Who led?
    roles: {offender: the leader, partner: the leader's partner}
    facts: {offender: defender}
    see-also: [lead-restriction, withdrawn-call-lead-restriction, revoke]

late-rulings:
  lead-against-restriction: {decision: late-play, when: {play-over: yes}}

facts:
  declarers-restriction:
    ask: What had {declarer} told {offender}?
    law: [50D2(a), 26B]
    choices:
      required: {label: To lead a suit, means: Declarer had required a suit}
      forbidden: {label: Not to lead a suit, means: Declarer had forbidden a suit}
    board:
      - {is: forbidden, has: {kind: lead-restriction, who: offender, fields: {restriction: forbid}}}
      - {is: required, has: {kind: lead-restriction, who: offender, fields: {restriction: require}}}
  required-suit-led:
    ask: Between that demand and this lead, had {offender} led to another trick?
    type: yes-no
    yes: "{Offender} had already led once since the demand"
    no: This was the lead that the demand was for
    law: 50D2(a)
  lead-lost-since-ban:
    ask: Had any other player won a trick since the ban?
    type: yes-no
    yes: "{Offender} had lost the lead since the ban"
    no: "{Offender} had kept the lead since the ban"
    law: [50D2(a), 26B]
  leader-could-obey:
    ask: Did {offender} hold a card that would have obeyed?
    type: yes-no
    yes: "{Offender} could have obeyed"
    no: "{Offender} had no card that would obey"
    law: "59"
    help: Ask the player away from the table. That is a card of the suit required, or of any suit not forbidden.

decisions:
  lead-against-restriction:
    title: Whether a lead broke a restriction
    ask: [declarers-restriction, required-suit-led, lead-lost-since-ban, leader-could-obey]
    match: first
    rules:
      - id: restricted-lead.demand-served
        when: {declarers-restriction: required, required-suit-led: yes}
        law: 50D2(a)
        say: A demand covers one lead only, so {offender} was free to switch. The lead stands.
        verdict: same
        penalty: {kind: lead-stands}
        board: {ends: lead-restriction, who: offender, restriction: require}
      - id: restricted-lead.ban-over
        when: {declarers-restriction: forbidden, lead-lost-since-ban: yes}
        law: [50D2(a), 26B]
        say: The ban ended when {offender} lost the lead. This lead stands, with no penalty.
        verdict: same
        penalty: {kind: lead-stands}
        board: {ends: lead-restriction, who: offender}
      - id: restricted-lead.unable
        when: {leader-could-obey: no}
        law: "59"
        say: "{Offender} could not obey, and so may lead any legal card. The lead stands."
        verdict: same
        penalty: {kind: lead-stands}
        board: {ends: lead-restriction, who: offender}
      - id: restricted-lead.revoke
        when: {leader-could-obey: yes}
        law: 61A
        say: "{Offender} could have obeyed {declarer}, so the lead is a revoke. Wait for my ruling on it."
        verdict: same
        then: {decision: restricted-lead-revoke, without: suit}

passages:
  # The restriction's suit need not be that of the card led, so it is not passed on.
  restricted-lead-revoke:
    law: 61A
    more: The restriction still applies to any card that is led in its place.
    follow-ups: {when: Next, say: I will rule on the revoke., law: 61A, irregularity: revoke, facts: {offender: defender, revoke-against-restriction: yes}}
