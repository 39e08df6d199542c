package loopkin.language.lower;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.language.lower.Captures.Capture;
import loopkin.language.syntax.SyntaxTree;
import loopkin.language.syntax.Term;
import loopkin.language.syntax.Term.Kind;

/** A list that Python makes out of other lists holds their rows, and not copies of them. */
record PythonRows(SyntaxTree tree, ArrayNames arrays) {
    /** A comprehension whose item is a name, an element or a choice, and so is nothing new. */
    private static final Pattern PICKED = Pattern.compile(
            "(?s)\\[\\s*+([\\w.]++(?:\\[([^\\[\\]:]*+)])*+(?:\\s++if\\s.*?)?)\\s++for\\s++(\\w++)\\b(.*)");

    /** What a list of rows comes to share when it is given a value. */
    List<Capture> sharedBy(String holder, Term value) {
        List<Capture> shared = new ArrayList<>();
        if (arrays.holdsReferences(holder)) {
            collect(holder, value, shared);
        }
        return shared;
    }

    private void collect(String holder, Term value, List<Capture> shared) {
        if (value.is(Operator.ADD) || value.is(Operator.MULTIPLY)) {
            List<Term> lists = Lists.filter(value.parts(), this::isList);
            List<Term> sides = value.is(Operator.ADD) && !lists.isEmpty() ? value.parts() : lists;
            boolean twice = value.is(Operator.MULTIPLY)
                    ? Lists.any(lists, this::hasRows)
                    : Lists.any(
                            lists,
                            side -> side.is(Kind.NAME) && sides.stream().allMatch(one -> one.isNamed(side.text())));
            if (twice) {
                shared.add(new Capture(holder, holder));
            }
            for (Term side : sides) {
                if (side.isNameOrElement()) {
                    takeRowsOf(holder, side, shared);
                } else {
                    collect(holder, side, shared);
                }
            }
        } else if (value.isCallOf("list")
                || (value.is(Kind.LIST) && typed(value).matches("(?s).*[\\[,]\\s*\\*.*"))) {
            if (!value.isCallOf("list") || !typed(value).matches("(?s).*(?:\\sfor\\s|map\\().*")) {
                takeRowsOf(holder, value, shared);
            }
        } else if (value.is(Kind.LIST)) {
            Matcher picked = PICKED.matcher(typed(value));
            if (picked.matches() && !picked.group(1).matches("None|[\\d.]++")) {
                int before = shared.size();
                takeRowsOf(holder, value, shared);
                boolean once = picked.group(3).equals(picked.group(2) == null ? picked.group(1) : picked.group(2))
                        && !picked.group(4).matches("(?s).*\\sfor\\s.*");
                if (!once && shared.size() > before) {
                    shared.add(new Capture(holder, holder));
                }
            }
        }
    }

    private void takeRowsOf(String holder, Term value, List<Capture> shared) {
        value.all().stream()
                .filter(Term::isNameOrElement)
                .map(PointerValue::name)
                .filter(name -> !name.equals(holder) && arrays.holdsReferences(name))
                .forEach(name -> shared.add(new Capture(holder, name)));
    }

    /** Without NumPy, nothing else that has rows can be added or multiplied. */
    private boolean isList(Term value) {
        if (value.is(Operator.ADD) || value.is(Operator.MULTIPLY)) {
            return Lists.any(value.parts(), this::isList);
        }
        boolean whole = value.is(Kind.NAME) || (value.is(Kind.ELEMENT) && value.isSliced());
        return value.is(Kind.LIST)
                || value.isCallOf("list")
                || (whole
                        && (arrays.isList(value.text())
                                || (arrays.holdsReferences(value.text()) && !tree.usesNumPy())));
    }

    /** {@code [None] * n} and {@code [0] * n} only keep places for the rows that come later. */
    private boolean hasRows(Term list) {
        return list.is(Kind.LIST)
                ? Lists.any(list.parts(), item -> isList(item) || PointerValue.isAllocation(item))
                : list.isNameOrElement() && arrays.holdsReferences(list.text());
    }

    private String typed(Term value) {
        return tree.typed(value.span());
    }
}
