cite-as: none

provisions:
  WB 2.8: {title: The table of offences}
  WB 2.8.1: >-
    The table is guidance, which the director may vary for a reason that is explained to the players. An announcement or notice to
    everyone counts as a warning. Disciplinary penalties rise with each offence, and a whole congress counts as one event.
  WB 2.8.2: >-
    The table suggests a response to a first offence and to repeated ones. Careless offences mostly get a warning and then a procedural
    penalty. Deliberate ones and bad behaviour get disciplinary penalties, up to disqualification. We read it from a copy whose
    columns were jumbled, so the White Book itself should be checked.
  WB 2.8.3: Several offences of behaviour committed at once usually count as one, the most serious. A first offence should very seldom
    mean disqualification.

irregularities:
  penalty-guide:
    title: Guide to warnings and penalties
    summary: What the EBU suggests for an offence, such as a phone ringing or rudeness
    aliases: [table of offences, schedule of penalties, phone]
    law: WB 2.8
    decision: penalty-guide
    see-also: [standard-penalty, procedural-penalty, conduct]

facts:
  offence-group:
    ask: What sort of offence was it?
    law: WB 2.8.2
    help: The table is not complete. Use the nearest offence in it.
    choices:
      running: {label: "Scoring, timing or handling the boards", means: The offence is about the running of the event}
      attendance: {label: "Absence, inattention or disturbing others", means: The offence is about attendance or attention}
      procedure: {label: "Alerts, system cards or other procedure", means: The offence is about disclosure or procedure}
      ethics: {label: "Remarks, fielding or a deliberate breach", means: The offence is about fair play}
      behaviour: {label: Rudeness or other bad behaviour, means: The offence is about behaviour}
  running-offence:
    ask: Which offence was it?
    law: WB 2.8.2
    choices:
      unscored:
        label: Leaving a board unscored
        outcome:
          id: ebu.offence-unscored
          law: WB 2.8.2
          verdict: same
          do: Warn the first two times. Give a procedural penalty from the third.
          offences: yes
      wrong-score:
        label: Entering or agreeing a wrong score
        outcome:
          id: ebu.offence-wrong-score
          law: WB 2.8.2
          verdict: same
          do: Do nothing, or warn. From the third time, give a procedural penalty if the player is negligent or awkward on purpose.
          offences: yes
      late-or-slow:
        label: Arriving late at pairs, or playing slowly
        outcome:
          id: ebu.offence-late-or-slow
          law: WB 2.8.2
          verdict: same
          do: Warn the first time. Give a procedural penalty from the second.
          offences: yes
      wrong-count:
        label: Passing on a hand without 13 cards
        outcome:
          id: ebu.offence-wrong-count
          law: WB 2.8.2
          verdict: same
          do: Warn the first time. Give a procedural penalty from the second.
          offences: yes
      wrong-cards:
        label: Passing on the wrong 13 cards
        outcome:
          id: ebu.offence-wrong-cards
          law: WB 2.8.2
          verdict: same
          do: Give a procedural penalty, even the first time. From the second, give one or a multiple.
          offences: yes
      arrow-switch:
        label: Missing an arrow-switch
        outcome:
          id: ebu.offence-arrow-switch
          law: WB 2.8.2
          verdict: same
          do: Take no action, so long as the board can still be played.
      unplayable:
        label: Spoiling a board by sitting or scoring wrongly
        outcome:
          id: ebu.offence-unplayable
          law: WB 2.8.2
          verdict: same
          do: Warn the first time, or penalize a pair that is clearly at fault. Give a procedural penalty from the second.
          offences: yes
      overheard:
        label: Spoiling a board at another table by talking
        outcome:
          id: ebu.offence-overheard
          law: WB 2.8.2
          verdict: same
          do: Give a procedural penalty, even the first time. From the second, give a multiple.
          offences: yes
  attendance-offence:
    ask: Which offence was it?
    law: WB 2.8.2
    choices:
      leaving-table:
        label: Repeatedly leaving the table without need
        outcome:
          id: ebu.offence-leaving-table
          law: WB 2.8.2
          verdict: same
          do: Warn the first two times. Give a procedural penalty from the third, but usually only if it holds up the event.
          offences: yes
      refusing:
        label: Refusing to play a board or finish a round
        outcome:
          id: ebu.offence-refusing
          law: WB 2.8.2
          verdict: same
          do: Disqualify as a rule, or else give a disciplinary penalty. Refer it to the conduct body.
      leaving-early:
        label: Leaving early without leave or good cause
        outcome:
          id: ebu.offence-leaving-early
          law: WB 2.8.2
          verdict: same
          do: Give a procedural penalty, as well as average minus on the boards missed, and refer it to the conduct body.
          follow-ups: {when: If boards are left unplayed, say: I will rule on the scores., law: WB 2.4, irregularity: withdrawal}
      no-show:
        label: Entering and not coming, without notice
        outcome:
          id: ebu.offence-no-show
          law: WB 2.8.2
          verdict: same
          do: There is generally no penalty. Report it if the pair had qualified for the event.
      inattentive:
        label: Not paying attention as dummy
        outcome:
          id: ebu.offence-inattentive
          law: WB 2.8.2
          verdict: same
          do: Warn the first time. Give a procedural penalty from the second, though often only if someone complains.
          offences: yes
      disturbing:
        label: Disturbing nearby tables
        outcome:
          id: ebu.offence-disturbing
          law: WB 2.8.2
          verdict: same
          do: Warn the first time. Give a procedural penalty from the second.
          offences: yes
          also: {law: WB 2.8.2, do: Give one at once if loud scoring stops a table playing a board.}
      phone:
        label: A phone or other device sounding
        outcome:
          id: ebu.offence-phone
          law: WB 2.8.2
          verdict: same
          do: Warn or give a procedural penalty the first time. From the second, give a procedural or a disciplinary one.
          offences: yes
          also: {law: WB 2.8.2, do: The event's conditions come first.}
      venue:
        label: Breaking the venue's rules
        outcome:
          id: ebu.offence-venue
          law: WB 2.8.2
          verdict: same
          do: Warn the first time. Refer a second offence to the conduct body.
          offences: yes
  procedure-offence:
    ask: Which offence was it?
    law: WB 2.8.2
    choices:
      disclosure:
        label: Not disclosing agreements fully
        outcome:
          id: ebu.offence-disclosure
          law: WB 2.8.2
          verdict: same
          do: Warn the first time. Give a procedural penalty from the second.
          offences: yes
      alert:
        label: Failing to alert
        outcome:
          id: ebu.offence-alert
          law: WB 2.8.2
          verdict: same
          do: Warn the first two times. Give a procedural penalty from the third.
          offences: yes
          also: {law: WB 2.8.2, do: You may penalize sooner if they clearly knew that the call needs an alert.}
      announcement:
        label: Not announcing correctly
        outcome:
          id: ebu.offence-announcement
          law: WB 2.8.2
          verdict: same
          do: Take no action the first time. From the second, warn or give a procedural penalty.
          offences: yes
      unshuffled:
        label: Not shuffling a hand before putting it back
        outcome:
          id: ebu.offence-unshuffled
          law: WB 2.8.2
          verdict: same
          do: Take no action the first time. From the second you may warn.
          offences: yes
          also: {law: WB 2.8.2, do: "Usually give a procedural penalty only if it troubles another table, or may be a signal."}
      stop:
        label: Ignoring the Stop rule
        outcome:
          id: ebu.offence-stop
          law: WB 2.8.2
          verdict: same
          do: Warn the first two times. Give a procedural penalty from the third.
          offences: yes
      new-pair-card:
        label: An incomplete card, from a novice or scratch pair
        outcome:
          id: ebu.offence-new-pair-card
          law: WB 2.8.2
          verdict: same
          do: Warn the first time. From the second, give a procedural or a disciplinary penalty.
          offences: yes
      regular-pair-card:
        label: An incomplete card, from a regular pair
        outcome:
          id: ebu.offence-regular-pair-card
          law: WB 2.8.2
          verdict: same
          do: Warn or give a procedural penalty the first time. From the second, give a procedural or a disciplinary one.
          offences: yes
          also: {law: WB 2.8.2, do: "The first time, usually give the penalty if the card did harm."}
      illegal-agreement:
        label: Playing an illegal agreement
        outcome:
          id: ebu.offence-illegal-agreement
          law: WB 2.8.2
          verdict: same
          do: Warn the first time. From the second, give a procedural or a disciplinary penalty.
          offences: yes
          also: {law: WB 2.8.2, do: Give a procedural penalty at once if they should have known that it was illegal.}
      own-ruling:
        label: Not calling the director, or making their own ruling
        outcome:
          id: ebu.offence-own-ruling
          law: WB 2.8.2
          verdict: same
          do: Warn or give a procedural penalty the first time. From the second, give a procedural or a disciplinary one.
          offences: yes
          also: {law: WB 2.8.2, do: Penalize only one pair if it clearly bullied the other out of calling you.}
  ethics-offence:
    ask: Which offence was it?
    law: WB 2.8.2
    choices:
      remarks:
        label: Needless or misleading remarks during play
        outcome:
          id: ebu.offence-remarks
          law: WB 2.8.2
          verdict: same
          do: Warn the first time. From the second, give a procedural or a disciplinary penalty.
          offences: yes
      red-psyche:
        label: A red (fielded) psyche
        outcome:
          id: ebu.offence-red-psyche
          law: WB 2.8.2
          verdict: same
          do: Give a procedural penalty, even the first time.
          offences: yes
      used-information:
        label: Using unauthorized information on purpose
        outcome:
          id: ebu.offence-used-information
          law: WB 2.8.2
          verdict: same
          do: Give anything from a procedural penalty to disqualification.
      misleading:
        label: Misleading an opponent on purpose, as by a pause
        outcome:
          id: ebu.offence-misleading
          law: WB 2.8.2
          verdict: same
          do: Give a disciplinary penalty, even the first time.
          offences: yes
      concealing:
        label: Hiding an irregularity on purpose
        outcome:
          id: ebu.offence-concealing
          law: WB 2.8.2
          verdict: same
          do: Give a disciplinary penalty, and refer it to the conduct body. Disqualify the second time.
          offences: yes
      knowing-breach:
        label: Knowingly breaking the laws
        outcome:
          id: ebu.offence-knowing-breach
          law: WB 2.8.2
          verdict: same
          do: Give a disciplinary penalty. The second time, disqualify and refer it to the conduct body.
          offences: yes
      ineligible:
        label: Knowingly playing when ineligible, or under a false name
        outcome:
          id: ebu.offence-ineligible
          law: WB 2.8.2
          verdict: same
          do: Disqualify, and refer it to the conduct body.
  behaviour-offence:
    ask: Which offence was it?
    law: WB 2.8.2
    choices:
      rude-to-partner:
        label: Being rude to partner in public
        outcome:
          id: ebu.offence-rude-to-partner
          law: WB 2.8.2
          verdict: same
          do: Warn the first time. From the second, give a disciplinary penalty or a multiple.
          offences: yes
      arguing:
        label: Arguing with the director
        outcome:
          id: ebu.offence-arguing
          law: WB 2.8.2
          verdict: same
          do: Warn the first time. From the second, give a disciplinary penalty or a multiple.
          offences: yes
      discourtesy:
        label: Ignoring opponents, or other discourtesy
        outcome:
          id: ebu.offence-discourtesy
          law: WB 2.8.2
          verdict: same
          do: Warn the first time. Give a disciplinary penalty from the second.
          offences: yes
      shouting:
        label: Shouting at anyone
        outcome:
          id: ebu.offence-shouting
          law: WB 2.8.2
          verdict: same
          do: Give a disciplinary penalty, even the first time. Disqualify the third time.
          offences: yes
      throwing:
        label: Throwing cards or anything else
        outcome:
          id: ebu.offence-throwing
          law: WB 2.8.2
          verdict: same
          do: Give a disciplinary penalty, even the first time. Disqualify the third time.
          offences: yes
      swearing:
        label: Swearing, or being grossly offensive
        outcome:
          id: ebu.offence-swearing
          law: WB 2.8.2
          verdict: same
          do: Give anything from a disciplinary penalty to disqualification, and refer it to the conduct body.
          also: {law: WB 2.8.3, do: A first offence should very seldom mean disqualification.}
      abusing-staff:
        label: Abusing the venue's staff
        outcome:
          id: ebu.offence-abusing-staff
          law: WB 2.8.2
          verdict: same
          do: Give anything from a disciplinary penalty to disqualification, and refer it to the conduct body.
          also: {law: WB 2.8.3, do: A first offence should very seldom mean disqualification.}
      violence:
        label: Violence or physical intimidation
        outcome:
          id: ebu.offence-violence
          law: WB 2.8.2
          verdict: same
          do: Disqualify, and refer it to the conduct body.
  procedural-sanction:
    test: It is up to you; the EBU suggests a warning first for most careless offences, then a penalty from the second or third time.
    law: [90A, WB 2.8.2]
    help: >-
      It is up to you. Weigh the player's experience and the harm done.
      For most careless offences the EBU suggests a warning first, and a penalty from the second or third time.
      It suggests a penalty at once for passing on the wrong 13 cards, or for talk that spoils a board at another table. That is
      guidance, which we read from a poor copy. The guide to warnings and penalties has the whole table.
  conduct-sanction:
    test: >-
      The EBU suggests a warning for a first discourtesy, a disciplinary penalty for a repeat, shouting or swearing, and
      disqualification for violence.
    law: [90A, 91A, 91B, WB 2.8.2]
    help: >-
      Hear the player first. The EBU suggests a warning for a first discourtesy or argument, and a disciplinary penalty after that.
      It suggests one at once for shouting or throwing things, at least that for swearing, and disqualification for violence. That
      is guidance, which we read from a poor copy. The guide to warnings and penalties has the whole table.

decisions:
  penalty-guide:
    title: The sort of offence
    by-answer:
      offence-group:
        running: [running-offence, offence-table-caveat]
        attendance: [attendance-offence, offence-table-caveat]
        procedure: [procedure-offence, offence-table-caveat]
        ethics: [ethics-offence, offence-table-caveat]
        behaviour: [behaviour-offence, several-offences, offence-table-caveat]

passages:
  several-offences:
    id: ebu.several-offences
    title: Several offences at once
    law: [WB 2.8.3, WB 2.8.1]
    do: Usually treat several offences at once as the worst one. Count earlier offences over the whole congress.

  offence-table-caveat:
    id: ebu.offence-table-caveat
    title: The table is only guidance
    law: WB 2.8.1
    do: This is guidance, which you may vary. We read it from a poor copy, so check a serious case.
    more: An announcement or notice to everyone counts as a warning.
    follow-ups: {when: If you give a penalty, say: I will find the amount., law: WB 8.12.3, irregularity: standard-penalty}
