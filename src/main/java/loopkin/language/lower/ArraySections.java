package loopkin.language.lower;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.ir.Origin;
import loopkin.ir.Range;
import loopkin.ir.Span;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;
import loopkin.ir.Variable;
import loopkin.language.diagnostic.Problem;
import loopkin.language.diagnostic.Unreadable;
import loopkin.language.rules.Dialect;
import loopkin.language.rules.LibraryKind;
import loopkin.language.syntax.Phrase;
import loopkin.language.syntax.Term;
import loopkin.language.syntax.Term.Kind;
import org.jspecify.annotations.Nullable;

/** Lowers array statements to {@link Stmt.Forall}: assignments and IFs over sections, WHERE, and FORALL. */
final class ArraySections {
    private final Lowering lowering;
    /** That of the array statement being lowered. In a FORALL it has no dimension. */
    private @Nullable SectionShape shape;

    ArraySections(Lowering lowering) {
        this.lowering = lowering;
    }

    boolean isOpen() {
        return shape != null;
    }

    /** Whether this is inside the block of an array statement, where nothing can be computed ahead. */
    boolean isMasked() {
        return shape != null && shape.masked;
    }

    /** The one range of an array statement that is one assignment, so that anything may be computed ahead over it. */
    Optional<Range> soleRange() {
        return shape != null && shape.sole.size() == 1 ? Optional.of(shape.sole.get(0)) : Optional.empty();
    }

    /** Those of the array statement being lowered. */
    List<Range> ranges() {
        return Objects.requireNonNull(shape).ranges;
    }

    /** Emits a step ahead of the array statement being lowered, if there is one. */
    void before(FlatStep step) {
        if (shape != null) {
            shape.ahead.add(step);
        } else {
            lowering.emit(step);
        }
    }

    void apart(Runnable action) {
        SectionShape outer = shape;
        shape = null;
        try {
            action.run();
        } finally {
            shape = outer;
        }
    }

    /** Lowers a statement if it is an array statement or stands in one. */
    boolean lower(Phrase phrase) {
        if (phrase instanceof Phrase.Forall forall && !isOpen()) {
            CountedLoop counted = new CountedLoop(lowering, forall.span());
            List<Range> ranges = Lists.map(forall.counters(), counted::range);
            SectionShape own = new SectionShape(lowering, 0);
            own.sole = isOneAssignment(forall.body()) ? ranges : List.of();
            own.masked = true;
            open(own, ranges, forall.span(), () -> lowering.statements.block(forall.body(), Set.of()));
            return true;
        } else if (!(phrase instanceof Phrase.Evaluate) && !(phrase instanceof Phrase.If)) {
            if (isOpen() && !(phrase instanceof Phrase.Block)) {
                throw new Unreadable(phrase.span(), Problem.NOT_ARRAY_STATEMENT);
            }
            return false;
        }
        Term term = phrase.terms().get(0);
        if (phrase instanceof Phrase.Evaluate && new Reductions(lowering).lower(term, phrase.span())) {
            return true;
        } else if (!isOpen() && (isNoStore(phrase) || isSingle(term))) {
            return false;
        } else if (term.anyPart(this::joinsLists) && !lowering.doubt()) {
            throw lowering.unsupported(phrase.span());
        }
        over(term, phrase.span(), expanded -> {
            if (phrase instanceof Phrase.If branch) {
                Expr condition = lowering.statements.condition(expanded);
                // It stays so, since the statement is open only for this IF or is masked already.
                Objects.requireNonNull(shape).masked = true;
                lowering.statements.branch(branch, condition, Set.of());
            } else if (expanded.isAssignment()) {
                // The target goes first, so that the ranges are its own.
                setRanges(expanded.part(0));
                lowering.effects.statement(expanded.at(phrase.span()));
            } else {
                throw new Unreadable(phrase.span(), Problem.NOT_ARRAY_STATEMENT);
            }
        });
        return true;
    }

    /** On a list of Python, {@code +} and {@code *} make it longer, and do not work on each element. */
    private boolean joinsLists(Term term) {
        return (term.compound() == Operator.ADD || term.compound() == Operator.MULTIPLY)
                && Lists.any(
                        term.parts(),
                        side -> (side.is(Kind.NAME) || side.isSliced())
                                && lowering.arrays().isOnlyList(side.text()));
    }

    private static boolean isOneAssignment(List<Phrase> block) {
        return block.size() == 1
                && (block.get(0) instanceof Phrase.Block
                        ? isOneAssignment(block.get(0).body())
                        : block.get(0) instanceof Phrase.Evaluate);
    }

    /** A call is passed its sections. In Python, only an assignment to a slice or a compound one stores elements. */
    private boolean isNoStore(Phrase phrase) {
        Term term = phrase.terms().get(0);
        if (lowering.dialect != Dialect.PYTHON) {
            return phrase instanceof Phrase.Evaluate && term.is(Kind.CALL);
        }
        return phrase instanceof Phrase.If
                || !term.isAssignment()
                || (term.isPlainAssignment() && !term.part(0).is(Kind.ELEMENT))
                || isSingle(term.part(0));
    }

    /** Leaves a temporary undefined, so that it can take its type from the value. */
    private void setRanges(Term target) {
        if (lowering.names.isArray(target.text())
                || lowering.dialect == Dialect.PYTHON
                || target.isMember()
                || (lowering.dialect == Dialect.FORTRAN
                        && target.isReference()
                        && !Variable.isGenerated(target.text()))) {
            lowering.places.reference(target);
        } else if (target.isReference()) {
            subscripts(target, new Symbol(target.text(), Symbol.Level.LOCAL, Type.DOUBLE), 0);
        }
    }

    /** Runs an action on a term inside the array statement that is open, or else inside one of the term's own shape. */
    void over(Term term, Span span, Consumer<Term> action) {
        Term expanded = expand(term);
        if (isOpen()) {
            action.accept(expanded);
        } else if (rank(expanded) == 0) {
            throw new Unreadable(term.span(), Problem.SECTION_NEEDED);
        } else {
            SectionShape own = new SectionShape(lowering, rank(expanded));
            own.sole = term.isAssignment() ? own.ranges : List.of();
            open(own, own.ranges, span, () -> action.accept(expanded));
        }
    }

    private void open(SectionShape own, List<Range> ranges, Span span, Runnable action) {
        shape = own;

        Origin origin = lowering.origin(span);
        List<Stmt> body = Jumps.structure(lowering, lowering.collect(action), Set.of());
        shape = null;
        Set<String> written = Stmts.written(body);
        if (ranges.isEmpty() || ranges.stream().map(Range::index).distinct().count() < ranges.size()) {
            throw new Unreadable(span, Problem.SECTION_SHAPE);
        }
        ranges.stream().map(Range::index).filter(written::contains).findFirst().ifPresent(index -> {
            throw new Unreadable(span, Problem.INDEX_WRITTEN, index);
        });
        own.ahead.forEach(lowering::emit);
        lowering.emit(new Stmt.Forall(origin, ranges, body));
    }

    /** Whether a term names one element, and not a section. */
    boolean isSingle(Term term) {
        return dimensions(term) == 0;
    }

    int dimensions(Term term) {
        return rank(expand(term));
    }

    /** Spells out the whole arrays of Fortran 90, and the whole arrays and rows of NumPy, as sections. */
    private Term expand(Term written) {
        boolean python = lowering.dialect == Dialect.PYTHON;
        Term term = python ? new NumPyNames(lowering).through(written) : written;
        if ((lowering.dialect.isCLike() && !python)
                || term.is(Kind.OTHER)
                || Lengths.measured(term, lowering.dialect).isPresent()
                || (term.is(Kind.CALL) && takesWholeArrays(term))) {
            return term;
        }
        if (lowering.dialect == Dialect.FORTRAN
                && term.isMember()
                && term.ownParts().isEmpty()) {
            List<Term> parts = Stream.concat(
                            term.parts().stream().map(this::expand), lowering.members.sectionsOf(term).stream())
                    .toList();
            return Term.of(parts.isEmpty() ? Kind.NAME : Kind.CALL, term.span(), term.text(), parts);
        } else if (term.is(Kind.NAME) && lowering.names.meaning(term.text()) instanceof Meaning.Column) {
            return Term.call(term.text(), term.span(), wholeSection(term.span()));
        }
        int rank = 0;
        if (python && term.isNameOrElement()) {
            rank = lowering.places
                    .storage(term.text())
                    .filter(array -> array.scratch && lowering.names.meaning(term.text()) instanceof Meaning.Own)
                    .map(array -> array.rank)
                    .orElse(lowering.arrays().rank(term.text()));
        } else if (term.isBareName() && lowering.names.isArray(term.text())) {
            Meaning meaning = lowering.names.resolve(term.text());
            rank = meaning.whole().map(array -> array.rank).orElse(0);
        }
        List<Term> parts = new ArrayList<>(Lists.map(term.parts(), this::expand));
        if (rank <= parts.size()) {
            return term.withParts(parts);
        }
        parts.addAll(Collections.nCopies(rank - parts.size(), wholeSection(term.span())));
        return Term.of(python ? Kind.ELEMENT : Kind.CALL, term.span(), term.text(), parts);
    }

    private boolean takesWholeArrays(Term call) {
        LibraryKind kind = lowering.rules.classify(call.text());
        boolean elemental = (kind == LibraryKind.TRANSLATED || kind == LibraryKind.PURE_UNKNOWN)
                && (lowering.dialect != Dialect.PYTHON || call.text().matches("abs|np\\..*"));
        return !lowering.calls.isElement(call)
                && !PrefixCalls.isName(call.text())
                && (!elemental || Lengths.isFunction(call.text()) || Reductions.isName(call.text()));
    }

    /** The most sections that one reference has, leaving out those that a reduction folds. */
    private int rank(Term term) {
        if (new Reductions(lowering).isCall(term) || (term.is(Kind.CALL) && takesWholeArrays(term))) {
            return 0;
        }

        int rank = term.countSections();
        for (Term part : term.parts()) {
            rank = Math.max(rank, rank(part));
        }
        return rank;
    }

    /** The subscripts of a reference in an array statement, where its k-th section goes with the k-th range. */
    List<Expr> subscripts(Term reference, Symbol array, int before) {
        SectionShape open = Objects.requireNonNull(shape);
        int sections = reference.countSections();
        long gathers = reference.parts().stream()
                .filter(part -> !part.is(Kind.SECTION) && rank(part) > 0)
                .count();
        if (sections > 0 ? sections != open.rank || gathers > 0 : gathers > 1) {
            throw new Unreadable(reference.span(), open.rank == 0 ? Problem.MISPLACED_SECTION : Problem.SECTION_SHAPE);
        }
        List<Expr> subscripts = new ArrayList<>();
        int dimension = 0;
        for (Term part : reference.parts()) {
            subscripts.add(
                    part.is(Kind.SECTION)
                            ? open.subscript(
                                    dimension++, triplet(part, array, before + subscripts.size()), reference.span())
                            : lowering.places.subscript(part, array, before + subscripts.size()));
        }
        return subscripts;
    }

    /** {@code [1:N]}, the index as a value. */
    Expr sequence(Term list) {
        if (list.parts().size() != 1 || !list.part(0).is(Kind.SECTION)) {
            throw new Unreadable(list.span(), Problem.UNSUPPORTED, list.text());
        } else if (shape == null || shape.rank != 1) {
            throw new Unreadable(list.span(), Problem.MISPLACED_SECTION);
        }
        return shape.subscript(
                0, triplet(list.part(0), new Symbol(list.text(), Symbol.Level.LOCAL, Type.INTEGER), 0), list.span());
    }

    /** A slice of Python stops short of its end, and with a negative stride starts at the last element. */
    private Range triplet(Term section, Symbol array, int dimension) {
        Lists.first(section.parts(), bound -> rank(bound) > 0).ifPresent(bound -> {
            throw new Unreadable(bound.span(), Problem.MISPLACED_SECTION);
        });
        boolean python = lowering.dialect == Dialect.PYTHON;
        Expr step = section.part(2).is(Kind.OMITTED)
                ? Exprs.ONE
                : CountedLoop.tidy(lowering.expressions.integer(section.part(2)));
        long direction = Long.signum(Exprs.constant(step).orElse(0));
        if (step.equals(Exprs.ZERO) || (python && direction == 0)) {
            throw new Unreadable(
                    section.span(), step.equals(Exprs.ZERO) ? Problem.ZERO_STEP : Problem.MISPLACED_SECTION);
        }
        List<Expr> bounds = new ArrayList<>();
        for (Term bound : section.parts().subList(0, 2)) {
            if (bound.is(Kind.OMITTED)) {
                boolean lower = bounds.isEmpty() != (python && direction < 0);
                bounds.add(
                        lower
                                ? lowering.lengths.lower(array, dimension, section.span())
                                : lowering.lengths.upper(array, dimension, section.span()));
            } else {
                Expr stated = CountedLoop.tidy(lowering.places.subscript(bound, array, dimension));
                bounds.add(python && !bounds.isEmpty() ? Exprs.minus(stated, Exprs.of(direction)) : stated);
            }
        }
        return new Range("", bounds.get(0), bounds.get(1), step);
    }

    private static Term wholeSection(Span span) {
        Term omitted = Term.of(Kind.OMITTED, span, "");
        return Term.of(Kind.SECTION, span, "", omitted, omitted, omitted);
    }
}
