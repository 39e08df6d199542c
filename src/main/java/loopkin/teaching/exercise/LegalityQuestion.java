package loopkin.teaching.exercise;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import loopkin.derivation.Chain;
import loopkin.derivation.Derivation;
import loopkin.derivation.Study;
import loopkin.transform.hand.HandStep;
import loopkin.transform.hand.Refusal;
import loopkin.wording.TransformWords;
import loopkin.wording.Words;

/** Asks of each of some chains of transformations whether it is legal. Each starts from the exercise's loop. */
record LegalityQuestion(Derivation start, List<String> chains) {

    private static final int CHOSEN = 4;
    private static final String NO = "illegal|invalid|not (?:legal|valid|allowed)|no|n|false|f|不合法|非法|不可以|不是|否|错|[✗✘×]";
    private static final String VERDICT =
            "(?<![a-z])(?:(?<no>" + NO + ")|legal|valid|allowed|yes|y|ok|true|t|合法|可以|是|对|[✓✔√])(?![a-z])";
    private static final Pattern ALONE = Pattern.compile(VERDICT);
    private static final Pattern NUMBERED =
            Pattern.compile("(?<![a-z\\d])(?<number>\\d)(?:[\\s.:)=、>→-]|is)*" + VERDICT);

    /** Where none are wished for, it takes steps that suit the loop, legal and illegal ones in turn as far as there are both. */
    static LegalityQuestion posed(Derivation start, List<String> wished) throws ExerciseException {
        LegalityQuestion question = new LegalityQuestion(
                start,
                wished.stream()
                        .map(chain -> String.join("; ", HandStep.split(chain)))
                        .distinct()
                        .limit(Exercise.Tasks.MOST_CHAINS)
                        .toList());
        for (String chain : question.chains) {
            if (question.isLegal(chain).isEmpty()) {
                throw new ExerciseException(ExerciseException.Reason.UNFIT_CHAIN, chain);
            }
        }
        List<String> chains = wished.isEmpty() ? question.chosen() : question.chains;
        if (chains.isEmpty()) {
            throw new ExerciseException(ExerciseException.Reason.NO_CHAINS);
        }
        return new LegalityQuestion(start, chains);
    }

    /** A peel and a strip-mining keep every order, and so does a forward skew: there is nothing to ask of them. */
    private List<String> chosen() {
        Study study = Study.of(start);
        List<String> offered = Chain.of(study).next(study.loop().orElseThrow()).all().stream()
                .filter(step -> step.kind() != HandStep.Kind.PEEL
                        && step.kind() != HandStep.Kind.SKEW
                        && !(step.kind() == HandStep.Kind.TILE && step.loops().size() == 1))
                .sorted(Comparator.comparing(HandStep::kind))
                .map(HandStep::text)
                .limit(4 * CHOSEN)
                .toList();
        Map<Optional<Boolean>, List<String>> byAnswer = offered.stream().collect(Collectors.groupingBy(this::isLegal));
        byAnswer.remove(Optional.empty());
        // In the order of the offers, which says nothing of the answers.
        return byAnswer.values().stream()
                .flatMap(List::stream)
                .sorted(Comparator.comparingInt((String chain) -> byAnswer.values().stream()
                                .mapToInt(alike -> alike.indexOf(chain))
                                .max()
                                .orElseThrow())
                        .thenComparing(offered::indexOf))
                .limit(CHOSEN)
                .sorted(Comparator.comparing(offered::indexOf))
                .toList();
    }

    private Optional<Chain.Rejected> judge(String chain) {
        Chain own = Chain.of(Study.of(start));
        return own.judge(own.followedBy(HandStep.split(chain)));
    }

    /** Empty where the chain does not fit the loop, or is neither proved legal nor refuted. */
    Optional<Boolean> isLegal(String chain) {
        Optional<Chain.Rejected> rejected = judge(chain);
        return rejected.isEmpty()
                ? Optional.of(true).filter(unused -> !chain.isEmpty())
                : rejected.filter(step -> step.refusal() instanceof Refusal.Illegal illegal
                                && illegal.violation().witness().isPresent())
                        .map(step -> false);
    }

    List<String> numbered() {
        return IntStream.range(0, chains.size())
                .mapToObj(at -> (at + 1) + ". " + chains.get(at))
                .toList();
    }

    /** By the chain's number, whether the student calls it legal. A chain may be named by its number or its text, or the verdicts may come in order. */
    private SortedMap<Integer, Boolean> read(String text) {
        String plain = TypedAnswers.plain(text).strip();
        plain = plain.matches("[yn]+|[tf]+") ? plain.replace("", " ") : plain;
        for (String chain : chains.stream()
                .sorted(Comparator.comparingInt(String::length).reversed())
                .toList()) {
            String spaced = chain.toLowerCase(Locale.ROOT)
                    .replace(" ", "")
                    .chars()
                    .mapToObj(each -> Pattern.quote(Character.toString(each)))
                    .collect(Collectors.joining("\\s*"));
            plain = plain.replaceAll(spaced, " " + (chains.indexOf(chain) + 1) + " ");
        }
        SortedMap<Integer, Boolean> verdicts = new TreeMap<>();
        for (Matcher found = NUMBERED.matcher(plain); found.find(); ) {
            verdicts.putIfAbsent(Integer.parseInt(found.group("number")), found.group("no") == null);
        }
        if (verdicts.isEmpty()) {
            for (Matcher found = ALONE.matcher(plain); found.find(); ) {
                verdicts.put(verdicts.size() + 1, found.group("no") == null);
            }
        }
        return verdicts.subMap(1, chains.size() + 1);
    }

    TypedAnswers.Echo echo(String text, Words words) {
        SortedMap<Integer, Boolean> verdicts = read(text);
        List<String> missing = IntStream.rangeClosed(1, chains.size())
                .filter(number -> !verdicts.containsKey(number))
                .mapToObj(Integer::toString)
                .toList();
        List<String> read = new ArrayList<>();
        verdicts.forEach((number, legal) -> read.add(words.say(legal ? "typed.legal" : "typed.illegal", number)));
        return TypedAnswers.echo(read, "typed.no-verdict", missing, words);
    }

    Mark mark(String text, Words words) {
        SortedMap<Integer, Boolean> verdicts = read(text);
        List<String> remarks = new ArrayList<>();
        for (int number = 1; number <= chains.size(); number++) {
            String chain = chains.get(number - 1);
            Optional<Chain.Rejected> rejected = judge(chain);
            if (!Boolean.valueOf(rejected.isEmpty()).equals(verdicts.get(number))) {
                remarks.add(number + ". "
                        + rejected.map(step -> new TransformWords(words).of(step.step(), step.refusal()))
                                .orElseGet(() -> words.say("exercise.legality.legal", chain)));
            }
        }
        return remarks.isEmpty()
                ? Mark.of(1, words.say("exercise.legality.right"))
                : new Mark(1 - (double) remarks.size() / chains.size(), remarks);
    }
}
