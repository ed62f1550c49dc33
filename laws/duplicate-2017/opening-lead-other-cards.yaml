# An opening lead faced by the wrong defender (opening-lead.yaml), when another card has been led or played, or a
# penalty card is already down.

facts:
  opening-second-card:
    ask: Which card came next?
    law: ["54", 53A, 58A]
    help: >-
      Pick the first card to be faced after the wrong lead. If that was the other defender's, and declarer has since
      played to the wrong lead, answer later that declarer accepts and plays the hand.
    choices:
      face-down: {label: "{Partner} led too, face down"}
      same-moment: {label: "{Partner} faced a lead at the same moment"}
      before-remark: {label: "{Partner} faced a lead next, before anyone spoke up"}
      after-remark: {label: "{Partner} faced a lead after the mistake was pointed out"}
      declarer-hand: {label: "{Declarer} played to the lead from hand"}
      declarer-dummy: {label: "{Declarer} played to the lead from dummy"}

  opening-lead-option-with-penalty-card:
    ask: "{Declarer} has three options, and must choose without help from partner."
    by: declarer
    law: [10C1, 10C2]
    choices:
      become-dummy:
        label: Accept, and be dummy
        means: Declarer accepts the lead and becomes dummy
        law: 54A
        consequence: You may accept and put your hand down as dummy. Your partner plays the contract. Other penalty cards stay down.
        then: declarer-becomes-dummy
      accept:
        label: Accept, and play the hand
        means: Declarer accepts the lead
        law: [54B, 54B1]
        consequence: You may accept and stay declarer. Dummy goes down, then you play from your hand. Other penalty cards stay down.
        then: opening-lead-accepted
      refuse:
        label: Refuse the lead
        means: Declarer refuses the lead
        law: [54D, 50D2, 51B]
        consequence: >-
          You may have {partner} lead, and this card becomes a major penalty card. You may then require a suit in which
          {offender} has a penalty card, forbid any such suit until {partner} loses the lead, or leave the cards down.
        outcome:
          id: opening-lead.refuse-with-penalty-card
          law: 54D
          say: "{Offender}'s lead is refused. {Partner} leads once {declarer} has chosen."
          then: [{decision: restriction-on-proper-leader, given: {partner-restriction: to-choose}}, major-penalty-card-partner-leads]

  two-opening-leads-option:
    ask: "{Declarer} has three options, and must choose without help from partner."
    by: declarer
    law: [10C1, 10C2]
    authority: WBF Commentary
    choices:
      become-dummy:
        label: Accept the first card, and be dummy
        means: Declarer accepts the first lead and becomes dummy
        law: 54A
        consequence: You may accept {offender}'s lead and put your hand down as dummy. {Partner}'s card is then a major penalty card.
        then: declarer-becomes-dummy
      accept:
        label: Accept the first card, and play the hand
        means: Declarer accepts the first lead
        law: [54B, 54B1]
        consequence: >-
          You may accept {offender}'s lead and stay declarer. Dummy goes down, then you play from your hand.
          {Partner}'s card is a major penalty card.
        then: opening-lead-accepted
      refuse:
        label: Refuse the first card
        means: Declarer refuses the first lead
        law: 54D
        consequence: >-
          You may have {partner}'s card stand as the lead. {Offender}'s is then a major penalty card, to be played at the
          first legal chance.
        outcome:
          id: opening-lead.refuse-first-of-two
          law: 54D
          more: A refused opening lead is a major penalty card, even though the correct lead is already faced.
          then: second-lead-stands

decisions:
  opening-lead-position:
    title: A second card after the opening lead
    ask: [card-after-lead, declarer-began-spreading, dummy-seen, opening-second-card, first-hand-shown]
    rules:
      - id: opening-lead.partner-face-down
        when: {card-after-lead: yes, opening-second-card: face-down}
        law: ["54", 41A]
        say: "{Partner} puts the face-down card back, unseen, with no penalty."
        penalty: {kind: pick-up-card, whose: partner}
        then: opening-lead-hands-shown
      - id: opening-lead.same-moment
        when: {card-after-lead: yes, opening-second-card: same-moment}
        law: 58A
        more: The correct lead counts as first, so declarer has none of the options for an opening lead out of turn.
        then: {decision: two-players-at-once, given: {offender: defender, rightful-player: partner}}
      - id: opening-lead.partner-after-remark
        when: {card-after-lead: yes, opening-second-card: after-remark}
        then: [{decision: partner-led-too-late, without: suit}, opening-lead-hands-shown]
      - id: opening-lead.played-from-hand
        when: {card-after-lead: yes, opening-second-card: declarer-hand}
        law: [53A, 54B, 54B1]
        verdict: same
        say: "{Declarer} has accepted the lead by playing to it. Dummy goes down, and play goes on with no penalty."
        penalty: {kind: lead-stands}
        then: earlier-penalty-card-stays
      - id: opening-lead.played-from-dummy
        when: {card-after-lead: yes, opening-second-card: declarer-dummy}
        law: [54B2, 54C, 54B1]
        verdict: same
        say: The lead stands. Dummy's card stays played, unless it is a revoke. {Declarer} now plays from hand.
        more: Declarer should have played from hand first. A revoke from dummy must be corrected.
        penalty: [{kind: lead-stands}, {kind: card-played, whose: dummy}]
        then: earlier-penalty-card-stays
      - id: opening-lead.played-after-spreading
        when:
          - {card-after-lead: yes, opening-second-card: [declarer-hand, declarer-dummy], declarer-began-spreading: yes, dummy-seen: no}
          - {card-after-lead: yes, opening-second-card: [declarer-hand, declarer-dummy], declarer-began-spreading: yes, first-hand-shown: declarer}
        overrides: [opening-lead.played-from-hand, opening-lead.played-from-dummy]
        law: 47F2
        say: Every legal card played so far stays played.
        then: opening-lead-hands-shown
    otherwise: opening-lead-hands-shown

  opening-lead-choices:
    title: Which options declarer has
    ask: [card-after-lead, penalty-card-before-lead, opening-second-card]
    match: first
    rules:
      - {id: opening-lead.options-with-two-leads, when: {card-after-lead: yes, opening-second-card: before-remark}, then: two-opening-leads-option}
      - id: opening-lead.options-with-penalty-card
        when: [{penalty-card-before-lead: yes}, {card-after-lead: yes, opening-second-card: after-remark}]
        then: opening-lead-option-with-penalty-card
    otherwise: opening-lead-option

  opening-lead-option-with-penalty-card:
    title: Declarer's options when there is another penalty card
    ask: [opening-lead-option-with-penalty-card, card-after-lead, opening-second-card]
    rules:
      - id: opening-lead.refuse-with-late-card
        when: {opening-lead-option-with-penalty-card: refuse, card-after-lead: yes, opening-second-card: after-remark}
        overrides: opening-lead.refuse-with-penalty-card
        then: [opening-lead-refused, both-defenders-lead-option]

  cards-left-after-opening-lead:
    title: The other defender's card, once the opening lead stands
    rules:
      - id: opening-lead.second-lead-penalized
        when: {card-after-lead: yes, opening-second-card: before-remark}
        law: "54"
        verdict: The first lead stands, and {declarer} plays the contract. {Partner} has a major penalty card.
        then: second-lead-penalized
      - id: opening-lead.late-card-stays
        when: {card-after-lead: yes, opening-second-card: after-remark}
        law: "54"
        verdict: The first lead stands, and {declarer} plays the contract. {Partner} has a major penalty card.
        then: late-card-stays-down
    otherwise: earlier-penalty-card-stays
