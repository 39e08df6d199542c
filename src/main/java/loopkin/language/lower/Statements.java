package loopkin.language.lower;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.ir.Origin;
import loopkin.ir.Span;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;
import loopkin.ir.Variable;
import loopkin.language.diagnostic.Problem;
import loopkin.language.diagnostic.Unreadable;
import loopkin.language.rules.Dialect;
import loopkin.language.syntax.Limits;
import loopkin.language.syntax.Phrase;
import loopkin.language.syntax.Phrase.Jump;
import loopkin.language.syntax.Term;
import loopkin.language.syntax.Term.Kind;

/** Lowers the statements of a block, and the jumps among them. */
final class Statements {
    /** A statement that a jump can leave. Only a loop has a label to continue at. */
    private record Target(String name, String end, String next, boolean onlyByName) {}

    private final Lowering lowering;
    private final Deque<Target> targets = new ArrayDeque<>();
    private final Map<Phrase, String> cases = new HashMap<>();
    private int labels;
    private final Deque<Phrase> loops = new ArrayDeque<>();
    private int depth;

    Statements(Lowering lowering) {
        this.lowering = lowering;
    }

    boolean isInLoop() {
        return !loops.isEmpty();
    }

    /** The indices of the loops around this place, and the undeclared names in their tests: no call is taken to change them. */
    Set<String> steady() {
        Stream<Term> bounds = loops.stream()
                .flatMap(Uses::terms)
                .filter(term -> term.is(Kind.NAME) && lowering.places.is(term.text(), symbol -> !symbol.declared));
        return Stream.concat(loops.stream().flatMap(Uses::indices), bounds)
                .flatMap(name -> lowering.places.storage(name.text()).stream())
                .flatMap(Symbol::names)
                .collect(Collectors.toSet());
    }

    /** Whether a statement of the outermost loop around this place sets or declares the name. */
    boolean varies(String name) {
        return Uses.own(List.of(loops.getLast())).stream()
                .flatMap(phrase -> Stream.concat(Uses.assigned(phrase), Uses.declared(phrase)))
                .anyMatch(target -> target.root().equals(name));
    }

    /** A label that no text can spell. */
    String newLabel() {
        return "@" + ++labels;
    }

    /** @param after the labels that control reaches at once from the end of the block */
    void block(List<Phrase> block, Set<String> after) {
        String label = "";
        for (int i = 0; i < block.size(); i++) {
            Phrase phrase = block.get(i);
            if (phrase instanceof Phrase.Label named) {
                label = lowering.routines.label(named) ? label : named.name();
                continue;
            }
            int from = lowering.output().size();
            String name = label;
            List<Phrase> rest = block.subList(i + 1, block.size());
            Set<String> reached = phrase.body().isEmpty() ? Set.of() : following(block, i + 1, after);
            Runnable plain = () -> lowering.recovery.statement(phrase, () -> {
                try {
                    Limits.checkNesting(depth++, phrase.span());
                    lowering.visit(phrase.span());
                    if (!new NumPyNames(lowering).lower(phrase, rest)) {
                        named(phrase, name, reached);
                    }
                    if (lowering.definitions.hidden.areIn(phrase)) {
                        lowering.recovery.passOver(phrase);
                    }
                } finally {
                    depth--;
                }
            });
            if (lowering.marks == null) {
                plain.run();
            } else {
                lowering.marks.statement(phrase, plain);
            }
            keepReads(phrase, from);
            showLabel(label, phrase.span(), from);
            label = "";
        }
    }

    private void keepReads(Phrase phrase, int from) {
        List<FlatStep> output = lowering.output();
        int start = Math.min(from, output.size());
        List<Symbol> read = LeftOutReads.of(lowering, phrase, output.subList(start, output.size()));
        read.forEach(symbol -> lowering.readLater(symbol.spelling));
        DirectiveMarks marks = lowering.marks;
        if (marks != null && !read.isEmpty()) {
            output.addAll(start, lowering.collect(() -> marks.use(phrase.span(), read)));
        }
    }

    private void showLabel(String label, Span span, int from) {
        if (label.isEmpty() || Character.isDigit(label.charAt(0))) {
            return;
        }
        List<FlatStep> output = lowering.output();
        for (int i = output.size() - 1; i >= Math.max(0, from - 1); i--) {
            if (output.get(i) instanceof FlatStep.Plain plain
                    && isAt(plain.statement().origin(), span)) {
                Origin origin = labelled(plain.statement().origin(), label);
                output.set(i, new FlatStep.Plain(Stmts.withOrigin(plain.statement(), origin)));
                return;
            } else if (output.get(i) instanceof FlatStep.Branch branch && isAt(branch.origin(), span)) {
                Origin origin = labelled(branch.origin(), label);
                output.set(i, new FlatStep.Branch(origin, branch.condition(), branch.whenTrue(), branch.whenFalse()));
                return;
            }
        }
    }

    private static boolean isAt(Origin origin, Span span) {
        return origin.span().equals(span) && origin.role() == Origin.Role.SOURCE;
    }

    private static Origin labelled(Origin origin, String label) {
        return new Origin(origin.id(), origin.span(), label, origin.role(), origin.number());
    }

    /** The labels that control reaches from here with no statement between. */
    private Set<String> following(List<Phrase> block, int from, Set<String> after) {
        Set<String> reached = new HashSet<>();
        for (Phrase phrase : block.subList(from, block.size())) {
            if (!(phrase instanceof Phrase.Label label)) {
                if (phrase instanceof Jump jump && lowering.routines.onlyLeaves(jump)) {
                    reached.add(lowering.routines.end());
                }
                return reached;
            }
            lowering.routines.labelName(label.name()).ifPresent(reached::add);
        }
        reached.addAll(after);
        return reached;
    }

    /** Java and Fortran can also leave a named statement that is no loop. */
    private void named(Phrase phrase, String name, Set<String> after) {
        if (phrase.isLoop()
                || name.isEmpty()
                || Phrase.only(Phrase.all(phrase.body()), Jump.class)
                        .noneMatch(jump ->
                                jump.kind() == Jump.Kind.BREAK && jump.target().equalsIgnoreCase(name))) {
            statement(phrase, name, after);
            return;
        }
        Target block = new Target(name, newLabel(), "", true);
        targets.push(block);
        try {
            statement(phrase, name, after);
        } finally {
            targets.remove(block);
        }
        lowering.emit(new FlatStep.Label(block.end()));
    }

    private void statement(Phrase phrase, String label, Set<String> after) {
        if (lowering.sections.lower(phrase)) {
            return;
        }
        if (phrase instanceof Phrase.Evaluate evaluate) {
            lowering.effects.statement(evaluate.term().at(phrase.span()));
        } else if (phrase instanceof Phrase.Declare declare) {
            lowering.declarations.lower(declare);
        } else if (phrase instanceof Phrase.If branch) {
            Expr condition = condition(branch.condition());
            if (!isErrorCheck(branch) && !isSwitchedOff(branch, condition)) {
                branch(branch, condition, after);
            }
            if (!isInLoop() && isCutShort(branch)) {
                lowering.recovery.passOver(branch);
            }
        } else if (phrase instanceof Phrase.Tested loop) {
            OuterJumps outer = outerJumps(loop, after);
            new TestedLoop(lowering, loop).lower(() -> loopBody(loop, loop.inside(), label, after, outer));
            outer.passOn();
        } else if (phrase instanceof Phrase.Counted loop) {
            OuterJumps outer = outerJumps(loop, after);
            new CountedLoop(lowering, loop.span())
                    .lower(loop.counter(), () -> loopBody(loop, loop.body(), label, after, outer));
            outer.passOn();
        } else if (phrase instanceof Phrase.Switch selection) {
            selection(selection, after);
        } else if (phrase instanceof Phrase.Case option) {
            option(option);
        } else if (phrase instanceof Phrase.Block block) {
            scoped(block.body(), after);
        } else if (phrase instanceof Jump jump) {
            jump(jump);
        } else if (phrase instanceof Phrase.Remark remark) {
            lowering.routines.remark(remark);
        }
    }

    private void scoped(List<Phrase> block, Set<String> after) {
        lowering.names.scoped(Symbol.Level.FUNCTION, () -> block(block, after));
    }

    Expr condition(Term term) {
        return lowering.recovery.value(
                term, Type.LOGICAL, () -> lowering.effects.complete(lowering.expressions.condition(term), term.span()));
    }

    /** A value that a statement uses after all the effects in it. */
    Expr value(Term term, Span statement) {
        return lowering.recovery.value(
                term, Type.INTEGER, () -> lowering.effects.complete(lowering.expressions.value(term), statement));
    }

    /** A test that cannot be read, and that only gives up, says nothing about the loops that follow. */
    private boolean isErrorCheck(Phrase.If branch) {
        Phrase last = branch.whenTrue().isEmpty()
                ? branch
                : branch.whenTrue().get(branch.whenTrue().size() - 1);
        boolean leaves = last instanceof Jump jump
                ? jump.kind() == Jump.Kind.RETURN || jump.kind() == Jump.Kind.STOP
                : Uses.terms(last).anyMatch(Routines::isExit);
        return leaves
                && !isInLoop()
                && branch.whenFalse().isEmpty()
                && lowering.recovery.obstacles.containsKey(branch.condition().span())
                && !TextDefinitions.hasLoop(branch.whenTrue());
    }

    /** A call in a {@code try} may throw, so each value that the block assigns may be the one that stays. */
    private boolean isCutShort(Phrase.If block) {
        return block.condition().is(Kind.OTHER)
                && lowering.definitions.tree.typed(block.span()).matches("(?s)try\\b.*")
                && Uses.termsIn(block.whenTrue()).anyMatch(term -> term.is(Kind.CALL));
    }

    /** As {@code if (DEBUG) printf(…)} is, where the macro is 0. */
    private boolean isSwitchedOff(Phrase.If branch, Expr condition) {
        return condition.equals(Exprs.FALSE)
                && lowering.recovery.isEnabled()
                && branch.whenFalse().isEmpty()
                && Phrase.all(branch.whenTrue()).stream().allMatch(Phrase.Evaluate.class::isInstance);
    }

    void branch(Phrase.If branch, Expr condition, Set<String> after) {
        lowering.emit(FlatStep.branch(
                lowering.origin(branch.span()),
                condition,
                lowering.collect(() -> scoped(branch.whenTrue(), after)),
                lowering.collect(() -> scoped(branch.whenFalse(), after))));
    }

    private OuterJumps outerJumps(Phrase loop, Set<String> after) {
        Set<String> further = new HashSet<>();
        targets.forEach(target -> further.addAll(List.of(target.end(), target.next())));
        if (isInLoop()) {
            List<Phrase> inside = Phrase.all(List.of(loop));
            if (Lists.any(inside, phrase -> phrase instanceof Jump jump && jump.kind() == Jump.Kind.GOTO)) {
                Phrase.only(Phrase.all(loops.getLast().body()), Phrase.Label.class)
                        .filter(named -> named.span().start() > loop.span().start())
                        .forEach(named ->
                                lowering.routines.labelName(named.name()).ifPresent(further::add));
                Phrase.only(inside, Phrase.Label.class)
                        .forEach(own -> lowering.routines.labelName(own.name()).ifPresent(further::remove));
            }
        }
        further.removeAll(after);
        return new OuterJumps(lowering, further);
    }

    private List<Stmt> loopBody(Phrase phrase, List<Phrase> body, String name, Set<String> after, OuterJumps outer) {
        Target loop = new Target(name, newLabel(), newLabel(), false);
        List<Stmt> statements = new ArrayList<>();
        Set<String> exits = new HashSet<>(after);
        exits.add(loop.end());
        targets.push(loop);
        loops.push(phrase);
        try {
            Set<String> locals = lowering.names.localTo(() -> lowering.names.scoped(Symbol.Level.LOCAL, () -> {
                List<FlatStep> steps = lowering.collect(() -> block(body, Set.of(loop.next())));
                steps.add(new FlatStep.Label(loop.next()));
                statements.addAll(Jumps.structure(lowering, outer.toEnd(steps, loop.end()), exits));
                new SharedStorage(lowering, phrase, statements)
                        .check(loops.size() == 1)
                        .ifPresent(opaque -> statements.add(0, opaque));
            }));
            if (lowering.dialect == Dialect.PYTHON) {
                for (Symbol renewed : renewedInPython(phrase, body).toList()) {
                    renewed.names().forEach(locals::add);
                    renewed.outlives &= !renewed.scratch || renewed.parameter || isNamedOutside(renewed.spelling, body);
                }
            }
            locals.removeIf(lowering.views::isOffset);
            locals.removeAll(outer.flags());
            lowering.locals
                    .computeIfAbsent(phrase.span(), head -> new HashSet<>())
                    .addAll(locals);
        } finally {
            loops.pop();
            targets.pop();
        }
        return statements;
    }

    /** The head of {@code for x in a} gives x a new value for each iteration, and the body makes its scratch arrays anew. */
    private Stream<Symbol> renewedInPython(Phrase loop, List<Phrase> body) {
        Stream<Symbol> items = body.stream()
                .filter(item -> loop.span().contains(item.span()))
                .flatMap(Uses::assigned)
                .flatMap(item -> lowering.places.storage(item.text()).stream())
                .filter(item -> !item.isArray());
        Stream<Symbol> scratch = Uses.termsIn(body)
                .filter(term -> term.isPlainAssignment() && term.part(0).is(Kind.NAME))
                .flatMap(term -> lowering.places.storage(term.part(0).text()).stream())
                .filter(made -> made.scratch || Variable.isGenerated(made.spelling));
        return Stream.concat(items, scratch);
    }

    private boolean isNamedOutside(String name, List<Phrase> body) {
        ToLongFunction<List<Phrase>> uses = block -> Phrase.all(block).stream()
                .flatMap(Uses::names)
                .filter(name::equals)
                .count();
        return uses.applyAsLong(lowering.definitions.body(lowering.routines.innermost())) > uses.applyAsLong(body);
    }

    /** A switch is a row of tests that jump to its cases. */
    private void selection(Phrase.Switch selection, Set<String> after) {
        Expr selector = value(selection.selector(), selection.span());
        String end = newLabel();
        String otherwise = end;
        List<Phrase> body = new ArrayList<>();
        for (Phrase phrase : selection.body()) {
            if (phrase instanceof Phrase.Case option) {
                String label = newLabel();
                cases.put(option, label);
                Origin origin = lowering.origin(option.span());
                otherwise = option.terms().isEmpty() ? label : otherwise;
                option.terms().stream()
                        .map(value -> lowering.recovery.value(value, Type.LOGICAL, () -> matches(selector, value)))
                        .reduce((one, other) -> new Expr.Binary(Operator.OR, one, other))
                        .ifPresent(test -> lowering.emit(new FlatStep.Branch(
                                origin,
                                Sizes.checked(test, option.span()),
                                List.of(new FlatStep.Jump(origin, label)),
                                List.of())));
                if (!selection.fallsThrough()) {
                    body.add(new Jump(option.span(), Jump.Kind.GOTO, end, List.of()));
                }
            }
            body.add(phrase);
        }
        lowering.emit(new FlatStep.Jump(lowering.origin(selection.span()), otherwise));
        if (selection.fallsThrough()) {
            targets.push(new Target("", end, "", false));
        }
        try {
            scoped(body, after);
        } finally {
            targets.removeIf(target -> target.end().equals(end));
        }
        lowering.emit(new FlatStep.Label(end));
    }

    private Expr matches(Expr selector, Term value) {
        if (!value.is(Kind.SECTION)) {
            return new Expr.Binary(Operator.EQUAL, selector, lowering.expressions.value(value));
        }
        return IntStream.of(0, 1)
                .filter(end -> !value.part(end).is(Kind.OMITTED))
                .<Expr>mapToObj(end -> new Expr.Binary(
                        end == 0 ? Operator.GREATER_EQUAL : Operator.LESS_EQUAL,
                        selector,
                        lowering.expressions.value(value.part(end))))
                .reduce(Exprs.TRUE, Exprs::and);
    }

    private void option(Phrase.Case option) {
        String label = cases.remove(option);
        if (label == null) {
            throw new Unreadable(option.span(), Problem.UNEXPECTED, "case");
        }
        lowering.emit(new FlatStep.Label(label));
    }

    private void jump(Jump jump) {
        String label = switch (jump.kind()) {
            case GOTO -> lowering.routines.jumpTo(jump);
            case RETURN, STOP -> lowering.routines.leave(jump);
            case BREAK, CONTINUE ->
                targets.stream()
                        .filter(target -> jump.target().isEmpty()
                                ? !target.onlyByName()
                                : target.name().equalsIgnoreCase(jump.target()))
                        .map(target -> jump.kind() == Jump.Kind.BREAK ? target.end() : target.next())
                        .filter(found -> !found.isEmpty())
                        .findFirst()
                        .orElseThrow(() -> new Unreadable(jump.span(), Problem.OUTSIDE_LOOP));
        };
        lowering.emit(new FlatStep.Jump(lowering.origin(jump.span()), label));
    }
}
