cite-as: none

provisions:
  WB 1.3.2:
    title: Protecting yourself
    text: >-
      There is no redress for a missing alert or announcement if the player knew the likely meaning and could safely have asked.
      An experienced player who could safely have queried an unlikely explanation may lose redress too (section 8.40.5).
  WB 8.10.2: {title: Several grounds for adjusting, text: The director uses the one that is best for the non-offenders.}
  WB 8.21.1:
    title: Changing a call, and calling late
    text: >-
      The last call may be changed if it was probably made because of the misinformation. While the board is in play, the director
      does not ask what the players would have called. A player who knowingly puts off calling the director may be denied redress.
  WB 8.21.3:
    title: A correction that was not given
    text: If one was due after the auction, Law 72C applies. The score is adjusted as if the opponents had heard both versions.
  WB 8.21.5: {title: Misbid or wrong explanation, text: "The director has to decide which it was, and may not weight a score between the two."}
  WB 8.47.1:
    title: A lead made on misinformation
    text: Defenders who should have known to call the director when it was corrected, and did not, get no redress for the lead.

  20F5(b): {readings: [{authority: WB 8.21.3, text: "If a correction was due after the auction and not given, use Law 72C. Adjust as if the opponents had heard both versions."}]}
  21B1(a): {readings: [{authority: WB 8.21.1, text: Allow the change if the misinformation probably caused the call. Knowingly calling the director late may cost redress.}]}
  21B3: {readings: [{authority: WB 1.3.2, text: An experienced player who could safely have asked may lose redress.}]}
  47E2: {readings: [{authority: WB 8.47.1, text: Defenders who should have known to call the director at the correction get no redress for the lead if they did not.}]}

facts:
  call-influenced:
    ask: Did it probably cause the last call by {opponents}?
    test: Do not ask what they would have called; once the auction is over, a plausible change is enough.
    yes: The misinformation probably led to that side's latest call
    no: The misinformation probably did not lead to that side's latest call
    law: [21B1(a), WB 8.21.1]
    authority: WB 8.21.1
    help: >-
      Only the latest call by that side counts, and only if it came after the wrong information. A pass that a ruling forced does
      not count, and nor does knowing that the opponents are in a muddle. Explain the test, but do not ask what the call would
      have been, even away from the table. Once the auction is over, it is enough that a different last call is plausible
      (section 8.41.2).
  explanation-finding:
    choices:
      fielded-misbid: {label: "{Partner} misbid, and {offender} seems to have allowed for it", means: "{Offender} seems to have allowed for a mistaken call"}
  fielded-misbid-agreement:
    ask: What is the pair's real agreement?
    test: Go by what {offender} did, and presume that the explanation was wrong.
    by: director
    law: WB 1.4.5
    complete: yes
    help: >-
      Presume that the explanation was wrong, the more so if partner acted as though not believing it. A call that one player often
      forgets has in effect two meanings. Read the Blue Book for what is permitted.
    choices:
      different: {label: "Not what was explained: another meaning, two meanings or none", means: The real agreement is not the one explained}
      illegal: {label: "Not what was explained, and not a permitted agreement either", means: The real agreement is not permitted}
      as-explained: {label: Just what was explained, means: The real agreement is the one explained}
    examples:
      - {text: "3C is explained as two other suits. The bidder often forgets that, and partner passes it.", answer: illegal, source: WB 1.4.5}
      - {text: "The pair changed this sequence last week, and partner allows for either of two permitted meanings.", answer: different}
      - {text: "The bidder flinches at a correct explanation, and partner then passes a forcing bid.", answer: as-explained, source: WB 1.4.5}
  misinformation-damage:
    test: A real chance is enough, unless they should have protected themselves by asking or by calling you.
    law: [21B3, 47E2(b), 75D3, 12B1, WB 1.3.2, WB 8.21.1, WB 8.21.3, WB 8.47.1]
    help: >-
      Ask the players what they would have done differently, and why. Then poll five or more of the same standard, one at a time,
      with the right explanation only. But if declarer or dummy owed a correction before the lead and gave none, give both
      versions for the lead and defence. The opponents are owed the agreement, or the fact that there is none, and not a view of the
      hand. A real chance of a better score is enough. Ask whether they would have got it right, not whether they should have
      anyway. Asking is safe only if it could not inform partner or wake the opponents. Only experienced players are expected to
      query an explanation.
    choices:
      uncorrected:
        label: "Yes, had the correction due before the lead been given"
        means: The defenders were damaged because a correction was not given before the lead
        rare: yes
      knew-meaning:
        label: "No alert or announcement, but they knew the likely meaning and could safely ask"
        means: "{Opponents} knew the likely meaning and could safely have asked"
        rare: yes
      did-not-query:
        label: "It was implausible, and they are experienced and could safely ask"
        means: Experienced opponents did not query an implausible explanation
        rare: yes
      did-not-call:
        label: "They learnt in time to change a call or lead, and knew to call you, but did not"
        means: "{Opponents} knew to call the director when they learnt of it, and did not"
        rare: yes

impossible:
  - why: Whether partner allowed for a mistake is judged after play.
    in-any-call: yes
    when: {explanation-finding: fielded-misbid, misinformation-stage: [at-once, auction, before-lead, play]}

decisions:
  misinformation-finding:
    by-answer:
      explanation-finding:
        fielded-misbid: fielded-misbid-recorded

  fielded-misbid:
    title: What a fielded misbid shows
    rules:
      - id: ebu.fielded-misbid-misinformation
        when: {fielded-misbid-agreement: different}
        law: [WB 1.4.5, 21B1(b), 75B1]
        say: "{Offender}'s actions show that your real agreement is not the one explained. {Opponents} were owed the real one."
        then: misinformation-damage
      - id: ebu.fielded-misbid-illegal
        when: {fielded-misbid-agreement: illegal}
        law: [WB 1.4.5, 40B4]
        say: "{Offender}'s actions show that your real agreement is not the one explained, and it is not permitted."
        then: [illegal-method-damage, illegal-agreement-penalty]
        follow-ups:
          - when: If the explanation did more harm
            say: You get the better ruling.
            law: WB 8.10.2
            irregularity: misinformation
            facts: {misinformation-stage: after-play, explanation-finding: wrong}
      - id: ebu.fielded-misbid-information
        when: {fielded-misbid-agreement: as-explained}
        law: [WB 1.4.5, 75C, 16B1]
        say: The explanation was right. The question is how {offender} knew of the mistake.
        more: Unless the legal calls and that player's own hand showed it, you may take it that there was unauthorized information.
        then: [poll-players, use-of-information]
        follow-ups:
          - when: "If {partner} may have used the explanation"
            say: I will rule on that too.
            law: 75A
            irregularity: unauthorized-information
            facts: {information-source: explanation, play-over: yes}

  misinformation-damage:
    rules:
      - id: ebu.correction-not-given
        when: {misinformation-damage: uncorrected}
        law: [WB 8.21.3, 72C, 20F5(b)(ii)]
        verdict: Score adjusted for {opponents}, who were owed a correction before the lead.
        say: With it they might well have done better.
        do: Score the board as if they had heard both the wrong explanation and the correction.
        then: [explanation-heard, redress, misinformation-adjusted]
      - id: ebu.knew-likely-meaning
        when: {misinformation-damage: knew-meaning}
        law: WB 1.3.2
        verdict: I will not change the score for the missing alert or announcement.
        say: You knew what the call was likely to mean, and could safely have asked.
        then: explanation-heard
      - id: ebu.did-not-query
        when: {misinformation-damage: did-not-query}
        law: WB 1.3.2
        verdict: I will not change the score for the explanation.
        say: Experienced players have to query an implausible explanation when they safely can.
        more: The White Book says that this may cost redress, so it is your judgement. Go back if you think that it should not.
        then: explanation-heard
      - id: ebu.did-not-call
        when: {misinformation-damage: did-not-call}
        law: [WB 8.47.1, WB 8.21.1]
        verdict: I will not change the score for that call or lead.
        say: You should have called me while it could still be changed.
        do: Rule separately on an earlier call that was already past changing.
        more: For a lead the White Book advises this. For a call it leaves it to you.
        then: explanation-heard

passages:
  fielded-misbid-recorded:
    id: ebu.fielded-misbid
    title: A fielded misbid
    law: [WB 1.4.5, WB 8.81.5]
    do: Record the deal.
    more: A fielded misbid gets no colour and no automatic score.
    then: fielded-misbid

rules:
  - id: misinformation.come-back
    law: [21B3, 75B1, WB 8.21.1]
    do: Until play ends, do not ask {opponents} what they would have done, even in private.
  - id: misinformation.presumed
    add-lines: {law: WB 8.21.5, do: Never weight the score for the chance of a misbid.}
  - id: misinformation.basis
    add-lines:
      - {law: WB 1.3.2, more: "This takes it that they could not be expected to ask. A player who could safely have asked may lose redress."}
      - {law: WB 8.10.2, more: "If there are several grounds for adjusting, use the one that is best for the non-offenders."}
  - id: misinformation.partner-woken
    law: [75A, 16B1, 73C1, WB 8.10.2]
    more: If both the explanation and its use call for an adjustment, give only the one that is better for the non-offenders.
  - id: misinformation.misbid
    add-lines:
      - {law: [WB 1.4.5, WB 8.81.5], more: "This takes it that nobody allowed for the mistake. A fielded misbid is recorded, and has no automatic score."}
  - id: misinformation.adjusted-either-way
    law: [75B1, 75A, WB 8.10.2]
    verdict: Score adjusted for {opponents}, who were misinformed. If there are two grounds, they get the better one.
