package loopkin.ui.verdict;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.analysis.dependence.Dependence;
import loopkin.derivation.Derivation;
import loopkin.ir.Expr;
import loopkin.ir.Lists;
import loopkin.ir.Origin;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.method.plan.Piece;
import loopkin.method.plan.Plan;
import loopkin.transform.technique.Finding;
import loopkin.wording.Words;

/** What a loop's array program needs that the loop did not: storage, another order, other rounding. */
record Price(Derivation derivation, Plan.Derived loop, List<Stmt> program, List<Finding> findings, Words words)
        implements Finding.Visitor<Stream<Price.Cost>> {
    private static final int MOST_ITEMS = 4;

    record Cost(String key, List<String> names) {
        Cost(String key, String... names) {
            this(key, List.of(names));
        }

        /** Costs that differ only in their one name are told together. */
        Cost kind() {
            return names.size() == 1 ? new Cost(key) : this;
        }
    }

    /** None where it costs nothing that the method sees. */
    List<String> sentences() {
        Collection<List<Cost>> alike = Stream.of(
                        copies(),
                        findings.stream().flatMap(finding -> finding.accept(this)),
                        order(),
                        masks(),
                        buffers())
                .flatMap(each -> each)
                .distinct()
                .collect(Collectors.groupingBy(Cost::kind, LinkedHashMap::new, Collectors.toList()))
                .values();
        List<String> items = alike.stream().map(this::say).toList();
        List<String> shown = items.size() <= MOST_ITEMS
                ? items
                : Stream.concat(
                                items.stream().limit(MOST_ITEMS - 1),
                                Stream.of(words.say("guide.more", items.size() - MOST_ITEMS + 1)))
                        .toList();
        List<String> rounded = findings.stream()
                .flatMap(finding -> finding.rounded().stream())
                .map(this::spelled)
                .distinct()
                .toList();
        // Commas would run the lists of names together.
        String price = alike.stream().anyMatch(costs -> costs.size() > 1)
                ? String.join(words.say("common.semicolon"), shown)
                : words.list(shown);
        return Stream.concat(
                        shown.isEmpty() ? Stream.empty() : Stream.of(words.say("verdict.price", price)),
                        rounded.isEmpty()
                                ? Stream.empty()
                                : Stream.of(words.say("verdict.rounding", words.some(rounded))))
                .toList();
    }

    private String say(List<Cost> alike) {
        Cost first = alike.get(0);
        return first.names.size() == 1
                ? words.say(first.key, words.some(Lists.map(alike, cost -> cost.names.get(0))), alike.size())
                : words.say(first.key, first.names.toArray());
    }

    @Override
    public Stream<Cost> reduced(Finding.Reduced found) {
        return Stream.of(new Cost("verdict.price.reduction", spelled(found.target())));
    }

    @Override
    public Stream<Cost> expanded(Finding.Expanded found) {
        boolean kept = Lists.any(
                Stmts.refs(program), ref -> !ref.isScalar() && found.arrays().contains(ref.name()));
        return kept ? Stream.of(new Cost("verdict.price.expansion", words.code().of(found.scalar()))) : Stream.empty();
    }

    @Override
    public Stream<Cost> induction(Finding.Induction found) {
        // The place of a pointer goes by the pointer's name.
        return Stream.of(
                new Cost("verdict.price.induction", found.variable().name().replace("#", "")));
    }

    @Override
    public Stream<Cost> renamed(Finding.Renamed found) {
        return Stream.of(new Cost("verdict.price.renaming", found.value().name()));
    }

    @Override
    public Stream<Cost> split(Finding.Split found) {
        return Stream.of(new Cost(
                found.peeled() ? "verdict.price.peel" : "verdict.price.split",
                found.index(),
                words.code().tight(found.at())));
    }

    @Override
    public Stream<Cost> interchanged(Finding.Interchanged found) {
        return Stream.of(new Cost("verdict.price.interchange", found.outer(), found.inner()));
    }

    @Override
    public Stream<Cost> constant(Finding.Constant found) {
        return Stream.empty();
    }

    @Override
    public Stream<Cost> substituted(Finding.Substituted found) {
        return Stream.empty();
    }

    @Override
    public Stream<Cost> exclusive(Finding.Exclusive found) {
        return Stream.empty();
    }

    /** The headline tells of it, as of strips. */
    @Override
    public Stream<Cost> tested(Finding.Tested found) {
        return Stream.empty();
    }

    @Override
    public Stream<Cost> strips(Finding.Strips found) {
        return Stream.empty();
    }

    @Override
    public Stream<Cost> wavefront(Finding.Wavefront found) {
        return Stream.empty();
    }

    @Override
    public Stream<Cost> scanned(Finding.Scanned found) {
        return Stream.of(new Cost("technique.price.scan", spelled(found.target())));
    }

    @Override
    public Stream<Cost> running(Finding.Running found) {
        return Stream.empty();
    }

    @Override
    public Stream<Cost> joined(Finding.Joined found) {
        return Stream.empty();
    }

    @Override
    public Stream<Cost> packed(Finding.Packed found) {
        return Stream.of(new Cost("technique.price.pack", found.counter().name()));
    }

    @Override
    public Stream<Cost> searched(Finding.Searched found) {
        return Stream.of(new Cost("technique.price.search"));
    }

    @Override
    public Stream<Cost> binned(Finding.Binned found) {
        return Stream.of(new Cost("verdict.price.reduction", found.target().name()));
    }

    @Override
    public Stream<Cost> geometric(Finding.Geometric found) {
        return Stream.of(new Cost("verdict.price.induction", found.variable().name()));
    }

    @Override
    public Stream<Cost> counted(Finding.Counted found) {
        return Stream.empty();
    }

    @Override
    public Stream<Cost> overwritten(Finding.Overwritten found) {
        return Stream.of(new Cost("verdict.price.renaming", found.value().name()));
    }

    private Stream<Cost> copies() {
        return loop.all(Piece.class).stream()
                .flatMap(piece -> piece.precedence().triples(derivation.order(piece)).stream()
                        .map(triple ->
                                piece.body().statement(triple.beta()).operands().get(triple.gamma() - 1)))
                .map(operand -> new Cost("verdict.price.copy", spelled(operand)));
    }

    private Stream<Cost> order() {
        boolean changed = loop.all(Piece.class).stream()
                .map(piece -> derivation.order(piece).statements())
                .anyMatch(order -> !order.equals(order.stream().sorted().toList()));
        return changed ? Stream.of(new Cost("verdict.price.order")) : Stream.empty();
    }

    private Stream<Cost> masks() {
        boolean kept = Stmts.all(program, Stmt.Store.class).stream()
                .anyMatch(store -> store.origin().role() == Origin.Role.MASK
                        && !store.target().isScalar());
        return kept ? Stream.of(new Cost("verdict.price.mask")) : Stream.empty();
    }

    /** An array statement fetches before it stores, which a compiler may pay for with a buffer. */
    private Stream<Cost> buffers() {
        return loop.all(Piece.class).stream()
                .flatMap(piece -> piece.dependences().all().stream()
                        .filter(each -> each.kind() == Dependence.Kind.ANTI
                                && each.from() == each.to()
                                && each.carrier() > 0
                                && each.binds()
                                && !piece.precedence().unit(each.from()).isKnot()))
                .map(each -> new Cost("verdict.price.fetch", each.variable()));
    }

    /** An expanded scalar goes by the name that the user knows. */
    String spelled(Expr.Ref ref) {
        return words.code()
                .of(findings.stream()
                        .flatMap(finding -> finding.scalarIn(ref.name()).stream())
                        .findFirst()
                        .orElse(ref));
    }
}
