package loopkin.wording;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.analysis.dependence.Dependence;
import loopkin.analysis.legality.Violation;
import loopkin.derivation.Chain;
import loopkin.derivation.IterationStudy;
import loopkin.ir.Lists;
import loopkin.ir.Stmts;
import loopkin.transform.hand.HandStep;
import loopkin.transform.hand.Refusal;
import loopkin.transform.hand.Transformed;

/** Words what came of the transformations that the user asked for. */
public record TransformWords(Words words) {
    /** Such as "interchange(i,j) is illegal: …", with the two instances that would change places. */
    public String of(String step, Refusal refusal) {
        if (refusal instanceof Refusal.Unfit unfit) {
            return words.say("transform.unfit", step, words.sayOf("transform.reason", unfit.reason(), unfit.subject()));
        }
        Refusal.Illegal illegal = (Refusal.Illegal) refusal;
        Violation violation = illegal.violation();
        Dependence dependence = violation.dependence();
        List<String> sentences = new ArrayList<>(List.of(words.say(
                violation.witness().isPresent() ? "transform.illegal" : "transform.unproved",
                step,
                new MethodWords(words).of(dependence))));
        violation
                .witness()
                .ifPresent(
                        witness -> sentences.add(new WorkingWords(words, illegal.body()).witness(dependence, witness)));
        if (violation.effect() == Violation.Effect.LAST_VALUE) {
            sentences.add(words.say("transform.last-value", dependence.variable()));
        }
        return words.sentences(sentences);
    }

    public List<String> notes(Transformed result) {
        return result.reassociated().stream()
                .filter(name -> Lists.any(
                        Stmts.refs(result.program().body()),
                        ref -> ref.name().equals(name) && ref.type().isReal()))
                .map(name -> words.say("transform.reassociated", name))
                .toList();
    }

    /** Whether the chain is legal, and then, unless it is not, whether each level of its result is DOALL. */
    public List<NestWords.Ruling> rulings(IterationStudy study) {
        Chain chain = study.chain();
        Optional<Chain.Rejected> rejected = chain.rejected();
        if (rejected.isPresent()) {
            return List.of(new NestWords.Ruling(
                    of(rejected.get().step(), rejected.get().refusal()),
                    false,
                    study.blamed(rejected.get().refusal()).stream().findFirst()));
        }
        List<NestWords.Ruling> rulings = new ArrayList<>();
        if (!chain.made().isEmpty()) {
            List<String> sentences = new ArrayList<>(List.of(words.say("analysis.nest.legal")));
            sentences.addAll(notes(chain.analysis().transformed().orElseThrow()));
            rulings.add(new NestWords.Ruling(words.sentences(sentences), true, Optional.empty()));
        }
        rulings.addAll(new NestWords(words, study.result()).levels());
        return rulings;
    }

    /** What some steps do, and why they were allowed. */
    public List<String> explain(List<HandStep> steps, Transformed result) {
        return Stream.of(
                        steps.stream()
                                .map(step -> words.sayOf("transform.does", step.kind()))
                                .distinct()
                                .toList(),
                        List.of(words.say("analysis.nest.legal")),
                        notes(result))
                .flatMap(List::stream)
                .toList();
    }

    /** Such as "Cut i before S3". */
    public String of(HandStep step) {
        return step.accept(new HandStep.Visitor<>() {
            @Override
            public String interchange(HandStep.Interchange own) {
                return words.say("analysis.nest.swap", own.one(), own.other());
            }

            @Override
            public String reverse(HandStep.Reverse own) {
                return words.say("analysis.nest.reverse", own.loop());
            }

            @Override
            public String skew(HandStep.Skew own) {
                int size = Math.abs(own.factor());
                return words.say(
                        "analysis.nest.skew",
                        own.loop(),
                        (own.factor() < 0 ? "−" : "+") + (size == 1 ? "" : size) + own.by());
            }

            @Override
            public String tile(HandStep.Tile own) {
                return words.say("transform.step.tile", product(own.loops()), product(own.sizes()));
            }

            @Override
            public String distribute(HandStep.Distribute own) {
                return words.say("transform.step.distribute", own.loop(), "S" + own.statement());
            }

            @Override
            public String fuse(HandStep.Fuse own) {
                return words.say("transform.step.fuse", own.loop());
            }

            @Override
            public String shift(HandStep.Shift own) {
                return words.say(
                        own.delay() > 0 ? "transform.step.later" : "transform.step.earlier",
                        "S" + own.statement(),
                        Math.abs(own.delay()));
            }

            @Override
            public String peel(HandStep.Peel own) {
                return words.say(
                        own.count() > 0 ? "transform.step.peel-first" : "transform.step.peel-last",
                        own.loop(),
                        Math.abs(own.count()));
            }
        });
    }

    private static String product(List<?> factors) {
        return factors.stream().map(Object::toString).collect(Collectors.joining(" × "));
    }
}
