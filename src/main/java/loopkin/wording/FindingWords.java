package loopkin.wording;

import loopkin.analysis.dependence.Distance;
import loopkin.transform.technique.Finding;

/** One sentence for each thing that a technique did. */
record FindingWords(MethodWords method, Words words) implements Finding.Visitor<String> {
    @Override
    public String constant(Finding.Constant f) {
        return words.say("method.found.constant", f.name(), f.value());
    }

    @Override
    public String induction(Finding.Induction f) {
        return words.say(
                f.variable().type().isReal() ? "method.found.real-induction" : "method.found.induction",
                f.variable().name(),
                words.code().of(f.step()),
                words.code().of(f.first()));
    }

    @Override
    public String substituted(Finding.Substituted f) {
        return words.say("method.found.substituted", f.name(), words.code().of(f.value()));
    }

    @Override
    public String reduced(Finding.Reduced f) {

        return f.indices().isEmpty()
                ? words.say(
                        f.rounded().isPresent() ? "method.found.rounding-reduction" : "method.found.reduction",
                        words.code().of(f.target()),
                        f.reduction())
                : words.say(
                        "method.found.extreme", words.code().of(f.target()), f.reduction(), words.list(f.indices()));
    }

    @Override
    public String expanded(Finding.Expanded f) {
        return words.sayOf("method.found.expanded", f.entry(), words.code().of(f.scalar()), words.list(f.arrays()));
    }

    @Override
    public String exclusive(Finding.Exclusive f) {
        return words.say("method.found.exclusive", MethodWords.name(f.first()), MethodWords.name(f.second()));
    }

    @Override
    public String renamed(Finding.Renamed f) {
        return words.say("method.found.renamed", words.code().of(f.value()), f.array());
    }

    @Override
    public String split(Finding.Split f) {
        return words.say(
                f.peeled() ? "method.found.peeled" : "method.found.split",
                f.index(),
                words.code().of(f.at()));
    }

    @Override
    public String tested(Finding.Tested f) {
        return words.say("method.found.tested", words.code().of(f.condition()));
    }

    @Override
    public String interchanged(Finding.Interchanged f) {
        return words.say("method.found.interchanged", f.outer(), f.inner());
    }

    @Override
    public String strips(Finding.Strips f) {
        return words.say("method.found.strips", method.names(f.statements()), f.length());
    }

    @Override
    public String wavefront(Finding.Wavefront f) {
        return words.say(
                "technique.found.wavefront",
                words.list(f.distances(), Distance::text),
                Distance.text(f.factors().stream().map(Distance::exactly).toList()),
                words.code().of(f.time()),
                f.name());
    }

    @Override
    public String scanned(Finding.Scanned f) {
        String target = words.code().of(f.target());
        return f.reduction()
                .map(fold -> words.say(
                        f.rounded().isPresent() ? "technique.found.rounding-scan" : "technique.found.scan",
                        target,
                        words.sayOf("technique.fold", fold),
                        fold + "_PREFIX"))
                .orElseGet(() -> words.say("technique.found.hold", target));
    }

    @Override
    public String running(Finding.Running f) {
        return words.say("technique.found.running", f.scalar().name(), f.array());
    }

    @Override
    public String joined(Finding.Joined f) {
        return words.say(
                "technique.found.joined",
                words.code().of(f.value()),
                words.code().of(f.target()));
    }

    @Override
    public String packed(Finding.Packed f) {
        String packed = words.say("technique.found.packed", f.counter().name(), f.array());
        return f.delayed().isEmpty()
                ? packed
                : words.sentences(packed, words.say("technique.found.delayed", words.list(f.delayed())));
    }

    @Override
    public String searched(Finding.Searched f) {
        return words.say("technique.found.searched", words.code().of(f.condition()), f.stop());
    }

    @Override
    public String binned(Finding.Binned f) {
        return words.say(
                f.rounded().isPresent() ? "technique.found.rounding-histogram" : "technique.found.histogram",
                words.code().of(f.target()),
                f.target().name(),
                f.reduction() + "_SCATTER");
    }

    @Override
    public String geometric(Finding.Geometric f) {
        return words.say(
                f.variable().type().isReal() ? "technique.found.real-geometric" : "technique.found.geometric",
                f.variable().name(),
                words.code().of(f.factor()));
    }

    @Override
    public String counted(Finding.Counted f) {
        return words.say("technique.found.counted", words.code().of(f.test()));
    }

    @Override
    public String overwritten(Finding.Overwritten f) {
        return words.say(
                "technique.found.overwritten", words.code().of(f.value()), MethodWords.name(f.killer()), f.array());
    }
}
