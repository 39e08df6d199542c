package loopkin.language.lower;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.ir.Lists;
import loopkin.ir.Span;
import loopkin.ir.Stmt;
import loopkin.language.diagnostic.Problem;
import loopkin.language.diagnostic.Unreadable;
import loopkin.language.rules.Dialect;
import loopkin.language.rules.LibraryKind;
import loopkin.language.syntax.Phrase;
import loopkin.language.syntax.Phrase.Jump;
import loopkin.language.syntax.Term;
import loopkin.language.syntax.Term.Kind;
import org.jspecify.annotations.Nullable;

/** The function being lowered, and those being inlined into it: their parameters, their labels and their ways out. */
final class Routines {
    /** @param result the name that a returned value is stored in; empty where nothing uses that value */
    private record Frame(
            Phrase.@Nullable Function function, boolean inlined, String result, String end, Labels labels) {}

    private static final class Labels {
        final Set<String> present = new HashSet<>();
        final Set<String> wanted = new HashSet<>();
        final Set<String> passed = new HashSet<>();
        /** Those of the jumps that could not be turned into IFs. */
        final Set<String> unstructured = new HashSet<>();
    }

    private static final Pattern HIDDEN_JUMP =
            Pattern.compile("(?i)[(,] *+(?:(?:end|err|eor) *+=|\\*) *+0*+(\\d++) *+[,)]");

    private final Lowering lowering;
    private final TextDefinitions definitions;
    private final Set<String> kept = new HashSet<>();
    private boolean savesAll;
    private final Deque<Frame> frames = new ArrayDeque<>();
    private final Map<Span, Set<String>> hiding = new HashMap<>();
    private final Map<Span, Phrase.Function> asLoops = new HashMap<>();

    Routines(Lowering lowering) {
        this.lowering = lowering;
        definitions = lowering.definitions;
    }

    private String key(String name) {
        return definitions.key(name);
    }

    Overlaps overlaps() {
        return lowering.aliases.overlaps(innermost());
    }

    /** All the statements of the function being lowered. */
    List<Phrase> phrases() {
        return Phrase.all(definitions.body(innermost()));
    }

    /** Whether an object takes subscripts itself anywhere in the function, which may then reach any of its member arrays. */
    boolean subscriptsWhole(String object) {
        return phrases().stream()
                .flatMap(Uses::terms)
                .anyMatch(term -> term.text().equals(object) && !term.parts().isEmpty());
    }

    boolean isParameter(String name) {
        return Stream.ofNullable(innermost())
                .flatMap(Uses::declared)
                .anyMatch(parameter -> parameter.text().equals(name));
    }

    /** Whether a parameter or a statement function has the name of a call, which then does not mean the usual function. */
    boolean hides(Term call) {
        Phrase.Function function = innermost();
        return definitions.isRebound(call)
                || (function != null
                        && !call.isMember()
                        && hiding.computeIfAbsent(function.span(), span -> hidingNames(function))
                                .contains(key(call.text())));
    }

    private Set<String> hidingNames(Phrase.Function function) {
        Stream<Term> defined = Uses.assignedIn(function.body())
                .filter(target -> lowering.dialect == Dialect.FORTRAN
                        ? target.is(Kind.CALL)
                        : lowering.dialect == Dialect.PYTHON && target.isBareName());
        return Stream.concat(Uses.declared(function), defined)
                .map(name -> key(name.text()))
                .collect(Collectors.toSet());
    }

    /** The function that is being read in its own scope; null for the statements outside any. */
    Phrase.@Nullable Function outermost() {
        return frames.getLast().function();
    }

    /** That function, or the one that is being inlined into it. */
    Phrase.@Nullable Function innermost() {
        return frames.getFirst().function();
    }

    boolean isInlining() {
        return frames.getFirst().inlined();
    }

    boolean isMainProgram() {
        Phrase.Function function = innermost();
        return function == null || function.main();
    }

    /** Fortran saves a variable that has a first value. That shows wherever its declaration is passed again. */
    boolean givesFirstValuesOnce() {
        return lowering.dialect == Dialect.FORTRAN && (!isMainProgram() || lowering.statements.isInLoop());
    }

    /** A function with its tail recursion read as a loop. */
    Phrase.Function asLoop(Phrase.Function function) {
        return asLoops.computeIfAbsent(function.span(), span -> TailRecursion.asLoop(lowering, function));
    }

    /** The class of the function that is being read in its own scope, or empty. */
    String host() {
        Phrase.Function root = frames.getLast().function();
        return root == null ? "" : root.host();
    }

    /** Lowers a function as it is called from anywhere. What a Fortran unit declares, its own procedures see. */
    List<Stmt> root(Phrase.Function function) {
        List<Stmt> statements = new ArrayList<>();
        Runnable whole = () -> statements.addAll(frame(function, function.body(), false, "", () -> {
            for (Phrase.Declare parameter : function.parameters()) {
                lowering.recovery.statement(parameter.withoutValue(), () -> parameter(function, parameter));
            }
            if (lowering.recovery.isEnabled() && lowering.dialect == Dialect.PYTHON) {
                declareLocals(function);
            } else if (lowering.dialect == Dialect.FORTRAN
                    && !function.type().words().isEmpty()) {
                // The type before FUNCTION is that of the variable that holds the result.
                Phrase.Declare result = new Phrase.Declare(
                        function.span(),
                        function.type(),
                        Term.name(function.result(), function.span()),
                        List.of(),
                        Optional.empty());
                lowering.recovery.statement(result, () -> lowering.declarations.parameter(result));
            }
        }));
        boolean hosts = function.main() || Lists.any(function.body(), Phrase.Function.class::isInstance);
        if (hosts && lowering.dialect == Dialect.FORTRAN) {
            whole.run();
        } else {
            lowering.names.apart(Symbol.Level.FUNCTION, whole);
        }
        return statements;
    }

    private void parameter(Phrase.Function function, Phrase.Declare parameter) {
        String name = parameter.name().text();
        lowering.declarations.parameter(parameter);
        lowering.aliases.twin(function, parameter).ifPresent(twin -> {
            lowering.names.bind(name, lowering.places.place(twin.name()));
            lowering.note(
                    parameter.span(), Problem.SAME_ARRAY, name, twin.name().text());
        });
    }

    /** In Python and Fortran a function's own variables need no declaration. */
    void declareLocals(Phrase.Function function) {
        if (lowering.dialect != Dialect.PYTHON && lowering.dialect != Dialect.FORTRAN) {
            return;
        }
        Set<String> global = Phrase.only(Uses.own(function.body()), Phrase.Remark.class)
                .flatMap(Uses::names)
                .collect(Collectors.toSet());
        Set<String> own = Uses.locals(function).map(this::key).collect(Collectors.toSet());
        boolean fortran = lowering.dialect == Dialect.FORTRAN;
        if (fortran
                && definitions.outer.seesOthers(function)
                && (definitions.outer.renamesVariable() || definitions.outer.usesAmbiguous(function))) {
            throw new Unreadable(function.span(), Problem.CALL_NOT_READ, function.name());
        }
        for (Term target :
                Uses.assignedIn(function.body()).filter(Term::isBareName).toList()) {
            boolean hosted = fortran
                    ? definitions.outer.sees(function, target.text())
                            && lowering.names.find(target.text()).isPresent()
                    : global.contains(target.text());
            if (!hosted && lowering.names.findHere(target.text()).isEmpty()) {
                if (fortran
                        && !own.contains(key(target.text()))
                        && definitions.outer.seesUnseen(function, target.text())) {
                    // It may be a variable of that module, which all calls share.
                    throw new Unreadable(function.span(), Problem.CALL_NOT_READ, function.name());
                }
                lowering.names.declare(target.text());
            }
        }
    }

    /** Lowers the statements of a function, or with none those outside any. */
    List<Stmt> body(Phrase.@Nullable Function function, List<Phrase> body, boolean inlined, String result) {
        return frame(function, body, inlined, result, () -> {});
    }

    private List<Stmt> frame(
            Phrase.@Nullable Function function, List<Phrase> body, boolean inlined, String result, Runnable entry) {
        Frame frame = new Frame(function, inlined, result, lowering.statements.newLabel(), new Labels());
        List<Phrase> phrases = Uses.own(body);
        List<Jump> jumps = Phrase.only(phrases, Jump.class)
                .filter(jump -> jump.kind() == Jump.Kind.GOTO)
                .toList();
        jumps.forEach(jump -> frame.labels.wanted.add(key(jump.target())));
        for (Phrase.Label label : Phrase.only(phrases, Phrase.Label.class).toList()) {
            String name = key(label.name());
            frame.labels.present.add(name);
            if (Lists.any(jumps, jump -> key(jump.target()).equals(name) && comesFromAfar(jump, label, phrases))) {
                frame.labels.unstructured.add(name);
            }
        }
        List<String> hidden = hiddenJumps(phrases).toList();
        if (!hidden.isEmpty()) {
            // What only such a jump reaches may lead on to any other label.
            frame.labels.wanted.addAll(hidden);
            frame.labels.unstructured.addAll(frame.labels.wanted);
        }
        frames.push(frame);
        try {
            List<FlatStep> steps = lowering.collect(() -> {
                entry.run();
                List<String> moving = Lists.filter(
                        lowering.pointers().movingParameters(),
                        name -> function != null
                                || phrases.stream().flatMap(Uses::names).anyMatch(name::equals));
                int heading = function == null && !moving.isEmpty()
                        ? (int) body.stream()
                                .takeWhile(Phrase.Declare.class::isInstance)
                                .count()
                        : 0;
                lowering.statements.block(body.subList(0, heading), Set.of());
                for (String name : moving) {
                    Span place = function == null
                            ? body.get(Math.min(heading, body.size() - 1)).span()
                            : function.span();
                    lowering.views.startMoving(Term.name(name, place));
                    if (function == null) {
                        lowering.note(place, Problem.WALKING_POINTER, name);
                    }
                }
                lowering.statements.block(body.subList(heading, body.size()), Set.of(frame.end()));
            });
            steps.add(new FlatStep.Label(frame.end()));
            return Jumps.structure(lowering, steps, Set.of());
        } finally {
            frames.pop();
        }
    }

    /** The labels that Fortran's {@code END=}, {@code ERR=} and alternate returns go to. */
    private Stream<String> hiddenJumps(List<Phrase> phrases) {
        return phrases.stream()
                .filter(phrase -> lowering.dialect == Dialect.FORTRAN && lowering.recovery.isEnabled())
                .filter(phrase -> phrase instanceof Phrase.Remark || phrase instanceof Phrase.Evaluate)
                .flatMap(phrase -> HIDDEN_JUMP
                        .matcher(definitions.tree.typed(phrase.span()))
                        .results())
                .map(jump -> jump.group(1));
    }

    /** Whether a jump goes backwards, or into a loop. */
    private boolean comesFromAfar(Jump jump, Phrase.Label label, List<Phrase> phrases) {
        return Lists.none(phrases, loop -> loop.isLoop() && loop.span().equals(label.span()))
                && (label.span().start() < jump.span().start()
                        || phrases.stream()
                                .filter(Phrase::isLoop)
                                .map(definitions.tree::extent)
                                .anyMatch(loop -> loop.contains(label.span()) && !loop.contains(jump.span())));
    }

    boolean isRunning(Phrase.Function function) {
        return frames.stream()
                .map(Frame::function)
                .anyMatch(running -> running != null && running.span().equals(function.span()));
    }

    String end() {
        return frames.getFirst().end();
    }

    /** The name that jumps know a label by, if any jump wants it. */
    Optional<String> labelName(String label) {
        return Optional.of(key(label)).filter(frames.getFirst().labels.wanted::contains);
    }

    /** Passes a label, and says whether any jump wants it. Nothing is known after one that an opaque jump reaches. */
    boolean label(Phrase.Label label) {
        Frame frame = frames.getFirst();
        frame.labels.passed.add(key(label.name()));
        labelName(label.name()).ifPresent(name -> lowering.emit(new FlatStep.Label(name)));
        if (frame.labels.unstructured.contains(key(label.name())) && lowering.recovery.isEnabled()) {
            lowering.emit(
                    lowering.recovery.barrier(new Unreadable(label.span(), Problem.BACKWARD_GOTO, label.name()), true));
        }
        return labelName(label.name()).isPresent();
    }

    String jumpTo(Jump jump) {
        Frame frame = frames.getFirst();
        String label = key(jump.target());
        if (!label.startsWith("@") && !frame.labels.present.contains(label)) {
            throw new Unreadable(jump.span(), Problem.NO_LABEL, jump.target());
        }
        return label;
    }

    /** What stands for a jump that cannot be turned into IFs. */
    Stmt cannotJump(FlatStep.Jump jump, boolean inLoop) {
        Frame frame = frames.getFirst();
        Span span = jump.origin().span();
        boolean backward = frame.labels.passed.contains(jump.label())
                && Phrase.only(Uses.own(definitions.body(frame.function())), Phrase.Label.class)
                        .anyMatch(label -> key(label.name()).equals(jump.label())
                                && label.span().start() <= span.start());
        frame.labels.unstructured.add(jump.label());
        return lowering.recovery.barrier(
                backward
                        ? new Unreadable(span, Problem.BACKWARD_GOTO, jump.label())
                        : new Unreadable(span, inLoop ? Problem.JUMP_OUT : Problem.JUMP_IN),
                false);
    }

    /** Whether a jump does nothing but end the function. */
    boolean onlyLeaves(Jump jump) {
        Frame frame = frames.getFirst();
        return (jump.kind() == Jump.Kind.RETURN
                        && (frame.result().isEmpty() || jump.terms().isEmpty()))
                || (jump.kind() == Jump.Kind.STOP && !frame.inlined());
    }

    /** Lowers RETURN or STOP up to its jump, and gives the label for that. */
    String leave(Jump jump) {
        Frame frame = frames.getFirst();
        if (jump.kind() == Jump.Kind.STOP && frame.inlined()) {
            throw new Unreadable(jump.span(), Problem.JUMP_OUT);
        }
        // As a BREAK, these would let the caller of the emitted code run on without the status or the value.
        boolean handsBack = jump.kind() == Jump.Kind.STOP
                || (!frame.inlined() && !jump.terms().isEmpty());
        if (handsBack && lowering.statements.isInLoop()) {
            throw new Unreadable(jump.span(), Problem.LEAVES_PROGRAM);
        }
        for (Term value : jump.kind() == Jump.Kind.STOP ? List.<Term>of() : jump.terms()) {
            if (!frame.result().isEmpty()) {
                lowering.effects.assign(Term.name(frame.result(), jump.span()), value, jump.span());
            } else if (value.anyPart(
                    part -> part.isAssignment() || (part.is(Kind.CALL) && definitions.defines(part)))) {
                lowering.statements.value(value, jump.span());
            }
            value.all().stream().filter(Term::isReference).forEach(part -> lowering.readLater(part.root()));
        }
        return frame.end();
    }

    static boolean isExit(Term call) {
        return call.is(Kind.CALL) && call.text().matches("(?:std::|sys\\.|System\\.)?(?:exit|abort|_Exit)");
    }

    /** A call that stands as a statement. */
    void call(Term call) {
        if (hides(call) && definitions.defines(call)) {
            throw new Unreadable(call.span(), Problem.CALL_WITH_EFFECTS, call.text());
        } else if (lowering.callees.isOwn(call)) {
            new Inlining(lowering, call).statement();
        } else if (isExit(call)) {
            lowering.emit(new FlatStep.Jump(
                    lowering.origin(call.span()), leave(new Jump(call.span(), Jump.Kind.STOP, "", List.of()))));
        } else if (definitions.tree.snippet()
                && !call.isMember()
                && (lowering.rules.classify(call.text()) == LibraryKind.TRANSLATED
                        || lowering.usage.isWritten(call.text()))) {
            throw new Unreadable(call.span(), Problem.NO_EFFECT);
        } else if (call.isPointing()) {
            boolean swapped = lowering.pointers().isSwapped(key(PointerValue.name(call.part(0))));
            throw new Unreadable(
                    call.span(),
                    swapped ? Problem.SWAPPED : Problem.ALIAS,
                    call.part(0).text());
        } else if (!new ScratchArrays(lowering).isFreed(call)) {
            new Transfers(lowering).skip(call);
        }
    }

    /** Whether a COMMON, SAVE or DATA line so far has named it. Its type may come later, or never. */
    boolean isKept(String name) {
        return kept.contains(definitions.key(name));
    }

    /** Whether a SAVE has named nothing, and so means every variable. */
    boolean savesAll() {
        return savesAll;
    }

    void remark(Phrase.Remark remark) {
        Stream<Symbol> named =
                Uses.words(remark.text()).skip(1).flatMap(name -> lowering.names.resolve(name).whole().stream());
        switch (remark.kind()) {
            case READ, WRITE, FILE -> new Transfers(lowering).skip(remark);
            case EQUIVALENCE -> {
                named.filter(symbol -> !lowering.usage.isIndex(symbol.spelling))
                        .forEach(symbol -> symbol.foreign = Problem.ALIAS);
                throw new Unreadable(remark.span(), Problem.ALIAS, remark.text());
            }
            case COMMON, SAVE, GLOBAL -> {
                if (isInlining() || (remark.is(Phrase.Remark.Kind.SAVE) && lowering.statements.isInLoop())) {
                    throw new Unreadable(remark.span(), Problem.UNSUPPORTED, remark.text());
                }
                Uses.words(remark.text()).map(definitions::key).forEach(kept::add);
                savesAll |= remark.text().strip().equalsIgnoreCase("save");
                Uses.words(remark.text())
                        .flatMap(name -> lowering.places.storage(name).stream())
                        .forEach(symbol -> symbol.shared = true);
            }
            case DECORATOR -> {
                if (isInlining()) {
                    throw new Unreadable(
                            remark.span(),
                            Problem.CALL_NOT_READ,
                            Objects.requireNonNull(innermost()).name());
                }
            }
            case IMPLICIT, USE, CONTAINS, NAMELIST, OTHER -> {}
        }
    }
}
