package loopkin.ui.verdict;

import java.util.List;
import java.util.stream.Stream;
import loopkin.analysis.dependence.Dependence;
import loopkin.derivation.Derivation;
import loopkin.ir.Expr;
import loopkin.ir.Origin;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.method.plan.Piece;
import loopkin.method.plan.Plan;
import loopkin.transform.technique.Finding;
import loopkin.wording.Words;

/** What a loop's array program needs that the loop did not: storage, another order, other rounding. */
record Price(Derivation derivation, Plan.Derived loop, List<Stmt> program, List<Finding> findings, Words words)
        implements Finding.Visitor<Stream<String>> {
    private static final int MOST_ITEMS = 4;

    /** None where it costs nothing that the method sees. */
    List<String> sentences() {
        List<String> items = Stream.of(
                        copies(),
                        findings.stream().flatMap(finding -> finding.accept(this)),
                        order(),
                        masks(),
                        buffers())
                .flatMap(each -> each)
                .distinct()
                .toList();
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
        return Stream.concat(
                        shown.isEmpty() ? Stream.empty() : Stream.of(words.say("verdict.price", words.list(shown))),
                        rounded.isEmpty()
                                ? Stream.empty()
                                : Stream.of(words.say("verdict.rounding", words.some(rounded))))
                .toList();
    }

    @Override
    public Stream<String> reduced(Finding.Reduced found) {
        return Stream.of(words.say("verdict.price.reduction", spelled(found.target())));
    }

    @Override
    public Stream<String> expanded(Finding.Expanded found) {
        return Stream.of(words.say("verdict.price.expansion", words.code().of(found.scalar())));
    }

    @Override
    public Stream<String> induction(Finding.Induction found) {
        // The place of a pointer goes by the pointer's name.
        return Stream.of(
                words.say("verdict.price.induction", found.variable().name().replace("#", "")));
    }

    @Override
    public Stream<String> renamed(Finding.Renamed found) {
        return Stream.of(words.say("verdict.price.renaming", found.value().name()));
    }

    @Override
    public Stream<String> split(Finding.Split found) {
        return Stream.of(words.say(
                found.peeled() ? "verdict.price.peel" : "verdict.price.split",
                found.index(),
                words.code().tight(found.at())));
    }

    @Override
    public Stream<String> interchanged(Finding.Interchanged found) {
        return Stream.of(words.say("verdict.price.interchange", found.outer(), found.inner()));
    }

    @Override
    public Stream<String> constant(Finding.Constant found) {
        return Stream.empty();
    }

    @Override
    public Stream<String> substituted(Finding.Substituted found) {
        return Stream.empty();
    }

    @Override
    public Stream<String> exclusive(Finding.Exclusive found) {
        return Stream.empty();
    }

    /** The headline tells of it, as of strips. */
    @Override
    public Stream<String> tested(Finding.Tested found) {
        return Stream.empty();
    }

    @Override
    public Stream<String> strips(Finding.Strips found) {
        return Stream.empty();
    }

    @Override
    public Stream<String> wavefront(Finding.Wavefront found) {
        return Stream.empty();
    }

    @Override
    public Stream<String> scanned(Finding.Scanned found) {
        return Stream.of(words.say("technique.price.scan", spelled(found.target())));
    }

    @Override
    public Stream<String> running(Finding.Running found) {
        return Stream.empty();
    }

    @Override
    public Stream<String> joined(Finding.Joined found) {
        return Stream.empty();
    }

    @Override
    public Stream<String> packed(Finding.Packed found) {
        return Stream.of(words.say("technique.price.pack", found.counter().name()));
    }

    @Override
    public Stream<String> searched(Finding.Searched found) {
        return Stream.of(words.say("technique.price.search"));
    }

    @Override
    public Stream<String> binned(Finding.Binned found) {
        return Stream.of(words.say("verdict.price.reduction", found.target().name()));
    }

    @Override
    public Stream<String> geometric(Finding.Geometric found) {
        return Stream.of(words.say("verdict.price.induction", found.variable().name()));
    }

    @Override
    public Stream<String> counted(Finding.Counted found) {
        return Stream.empty();
    }

    @Override
    public Stream<String> overwritten(Finding.Overwritten found) {
        return Stream.of(words.say("verdict.price.renaming", found.value().name()));
    }

    private Stream<String> copies() {
        return loop.all(Piece.class).stream()
                .flatMap(piece -> piece.precedence().triples(derivation.order(piece)).stream()
                        .map(triple ->
                                piece.body().statement(triple.beta()).operands().get(triple.gamma() - 1)))
                .map(operand -> words.say("verdict.price.copy", spelled(operand)));
    }

    private Stream<String> order() {
        boolean changed = loop.all(Piece.class).stream()
                .map(piece -> derivation.order(piece).statements())
                .anyMatch(order -> !order.equals(order.stream().sorted().toList()));
        return changed ? Stream.of(words.say("verdict.price.order")) : Stream.empty();
    }

    private Stream<String> masks() {
        boolean kept = Stmts.all(program, Stmt.Store.class).stream()
                .anyMatch(store -> store.origin().role() == Origin.Role.MASK
                        && !store.target().isScalar());
        return kept ? Stream.of(words.say("verdict.price.mask")) : Stream.empty();
    }

    /** An array statement fetches before it stores, which a compiler may pay for with a buffer. */
    private Stream<String> buffers() {
        return loop.all(Piece.class).stream()
                .flatMap(piece -> piece.dependences().all().stream()
                        .filter(each -> each.kind() == Dependence.Kind.ANTI
                                && each.from() == each.to()
                                && each.carrier() > 0
                                && each.binds()
                                && !piece.precedence().unit(each.from()).isKnot()))
                .map(each -> words.say("verdict.price.fetch", each.variable()));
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
