provisions:
  "84":
    title: Ruling when the facts are agreed
    text: When the players agree on what happened, the director rules on the law or regulation in one of these ways.
  84A: If the Laws set no rectification and there is no call for discretion, the director tells the players to carry on.
  84B: If a law plainly covers the case and sets a rectification, the director gives that ruling and sees it carried out.
  84C: If a law lets a player choose, the director explains the options, then sees that one is chosen and carried out.
  84D:
    text: >-
      The director gives the non-offenders the benefit of any doubtful point, and aims to restore equity. If they have
      probably been damaged by an irregularity that has no rectification in the Laws, the director adjusts the score
      under Law 12.
    readings:
      - authority: WBF Commentary
        text: In a weighted score, the benefit of the doubt is a slight lean to the non-offenders, by a factor of 0.2 at most.

  "85":
    title: Ruling when the facts are disputed
    text: When the players do not agree on what happened, the director goes about it as follows.
  85A: {title: Finding the facts}
  85A1:
    text: The director shall decide what more probably happened, going by the weight of whatever evidence can be gathered.
    readings:
      - {authority: "WBF minute, 2011", text: Whether one action came before another is decided one way or the other. It is never weighted.}
    mistake: Refusing to rule because the players disagree, or asking for proof. More likely than not is enough.
  85A2: A director who is then satisfied about the facts rules under Law 84.
  85B: A director who cannot settle the facts gives a ruling that lets play go on.

irregularities:
  disputed-facts:
    title: Disputed facts
    summary: The players disagree about what happened, or no law seems to fit
    aliases: [disagreement, agreed facts, balance of probabilities]
    law: ["84", "85"]
    decision: disputed-facts
    see-also: [disputed-score, director-powers]

facts:
  facts-agreed:
    ask: Do the players agree on what happened?
    type: yes-no
    yes: The players agree on what happened
    no: The players disagree about what happened
    law: ["84", "85"]
    help: Start with the player who called you. Hear each player in turn, then say the facts back and ask whether all agree.
  facts-found:
    ask: Having heard everyone, are you satisfied about what more probably happened?
    test: You need no proof, only the weight of the evidence that you can gather.
    type: yes-no
    by: director
    yes: The director is satisfied about what happened
    no: The director cannot settle what happened
    law: 85A1
    help: >-
      Hear the players one at a time, away from the table if their hands matter. Look at the
      bidding cards, the played cards, the system cards and the hands. You may ask a spectator. Say nothing that
      gives a hand away.
    examples:
      - {text: "North denies pausing. Both opponents say that there was a pause, and North's hand had a hard choice.", answer: yes}
      - {text: "Each side says that the other called first, and nothing supports either account.", answer: no}
  law-provides:
    ask: Is what happened on the list of irregularities?
    decision: ruling-on-facts
    complete: yes
    law: "84"
    help: Search for it before you answer no. A specific law beats a general one.
    choices:
      rectification:
        label: "Yes"
        means: A law sets the rectification
        outcome:
          id: facts.rectification
          law: [84B, 12B2]
          do: Rule under that law, and see the ruling carried out.
          verdict: same
          more: You may not soften it or add to it because it seems unfair.
      option:
        label: "Yes, and a player has to choose"
        means: A law gives a player a choice
        outcome:
          id: facts.option
          law: [84C, 10C1, 10C2]
          verdict: Rule under that law, and see the choice made and carried out.
          say: You have a choice. Wait until I have explained every option, then choose without help from your partner.
      possible-damage:
        label: "No, but a side may have lost by it"
        means: "There is no rectification, but an irregularity may have done damage"
        outcome:
          id: facts.possible-damage
          law: [84D, 12A1]
          do: Give the innocent side the benefit of any doubtful point.
          then: {decision: adjustment-timing, given: {adjustment-ground: no-rectification}}
      nothing:
        label: "No, and it did no harm"
        means: "There is no rectification, and nothing to put right"
        outcome: {id: facts.no-rectification, law: 84A, say: There is nothing to put right. Please carry on., verdict: same}

decisions:
  disputed-facts:
    title: Finding the facts
    rules:
      - id: facts.found
        when: {facts-agreed: no, facts-found: yes}
        law: [85A1, 85A2]
        say: You disagree, so I have decided what most probably happened.
        do: Tell the table what you have found.
        also:
          - {law: 85A1, authority: "WBF minute, 2011", more: "If the dispute is over which action came first, decide it one way. Never weight it."}
        then: ruling-on-facts
      - id: facts.not-found
        when: {facts-agreed: no, facts-found: no}
        law: [85B, 85A1]
        say: I cannot establish what happened. I will give a ruling that lets play go on.
        verdict: same
        do: The law does not say which. Choose the fairest, and note each account.
    otherwise: ruling-on-facts
