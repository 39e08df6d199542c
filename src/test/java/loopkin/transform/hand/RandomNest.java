package loopkin.transform.hand;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;

/** A seeded nest or two in one language, with a chain of steps that may or may not fit it. */
final class RandomNest {
    enum Language {
        C,
        FORTRAN,
        PYTHON
    }

    final String loops;
    final List<String> chain = new ArrayList<>();

    private final Random random;
    private final Language language;
    private final boolean declaredAbove;
    private final StringBuilder text = new StringBuilder();
    private int statements;

    RandomNest(long seed, Language language) {
        this.random = new Random(seed * 7919 + 13);
        this.language = language;
        this.declaredAbove = seed % 2 == 0;
        int depth = random.nextInt(3) == 0 ? 1 : 2;
        boolean perfect = random.nextInt(4) > 0;
        boolean twice = random.nextInt(4) == 0;
        if (declaredAbove) {
            // What an index holds before its loop says nothing of the loop.
            line(
                    0,
                    by("int i = %d, j = %d; long v = 0;", "i = %d; j = %d", "i = %d; j = %d")
                            .formatted(seed / 2 % 3, seed / 6 % 3));
        }
        loop(0, depth, perfect);
        int inFirst = statements;
        if (twice) {
            loop(0, depth, perfect);
            chain.add("fuse(i)");
        }
        for (int count = twice ? random.nextInt(2) : 1 + random.nextInt(3); count > 0; count--) {
            String loop = depth == 1 ? "i" : pick("i", "j");
            String statement = "S" + (1 + random.nextInt(inFirst));
            List<String> steps = new ArrayList<>(List.of(
                    "reverse(" + loop + ")",
                    "tile(" + loop + "=" + pick("2", "3") + ")",
                    "peel(" + loop + "," + pick("1", "2", "-1", "-3") + ")"));
            if (inFirst > 1) {
                steps.add("shift(" + statement + "," + pick("1", "2", "-1", "-2") + ")");
                steps.add("distribute(" + loop + ",S" + (2 + random.nextInt(inFirst - 1)) + ")");
            }
            if (depth == 2 && perfect) {
                steps.addAll(List.of(
                        "interchange(i,j)",
                        "interchange(i,j)",
                        "skew(j,i," + pick("1", "2", "-1") + ")",
                        "skew(" + pick("i,j", "j,i") + ")",
                        "tile(i=2,j=3)",
                        "tile(j=2,i=3)"));
            }
            String step = steps.get(random.nextInt(steps.size()));
            chain.add(step);
            if (step.matches("tile.*,.*") && random.nextBoolean()) {
                chain.addAll(List.of(pick("skew(jj,ii) interchange(ii,jj)", "interchange(ii,jj)", "reverse(jj)")
                        .split(" ")));
            }
        }
        if (language == Language.C && seed % 6 == 0) {
            // Elsewhere nothing reads what the loops leave in v.
            line(0, "t = v;");
        }
        loops = text.toString();
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private String by(String c, String fortran, String python) {
        return switch (language) {
            case C -> c;
            case FORTRAN -> fortran;
            case PYTHON -> python;
        };
    }

    private void line(int level, String line) {
        text.append("    ".repeat(level + 1)).append(line).append("\n");
    }

    private void loop(int level, int depth, boolean perfect) {
        String index = level == 0 ? "i" : "j";
        String low = pick("0", "1", "1", "2", level == 0 ? "1" : "i");
        String high = pick("n", "n", "n-1", "5", level == 0 ? "n" : "i+1");
        int step = random.nextInt(6) == 0 ? 2 : 1;
        line(
                level,
                (random.nextInt(6) == 0
                                ? by(
                                        "for (int %1$s = %3$s; %1$s >= %2$s; %1$s -= %4$d) {",
                                        "do %1$s = %3$s, %2$s, -%4$d", "for %1$s in range(%3$s, %2$s-1, -%4$d):")
                                : by(
                                        "for (int %1$s = %2$s; %1$s <= %3$s; %1$s += %4$d) {",
                                        "do %1$s = %2$s, %3$s, %4$d", "for %1$s in range(%2$s, %3$s+1, %4$d):"))
                        .formatted(index, low, high, step)
                        .replace(declaredAbove ? "(int " : "(", "("));
        if (level + 1 < depth) {
            if (!perfect) {
                statement(level + 1, false);
            }
            loop(level + 1, depth, perfect);
        } else {
            for (int count = 1 + random.nextInt(2); count > 0; count--) {
                statement(level + 1, level == 1);
            }
        }
        if (language != Language.PYTHON) {
            line(level, by("}", "end do", ""));
        }
    }

    private String element(boolean inner) {
        Supplier<String> offset = () -> "+" + pick("4", "4", "4", "3", "5", "2");
        return by("%s[%s][%s]", "%s(%s,%s)", "%s[%s, %s]")
                .formatted(pick("a", "a", "b", "c"), "i" + offset.get(), inner ? "j" + offset.get() : "4");
    }

    /** Each instance writes a value of its own, so one that runs out of turn shows. */
    private void statement(int level, boolean inner) {
        String end = by(";", "", "");
        String own = element(inner) + " * 3 + i * 17 + " + (inner ? "j * 131 + " : "") + ++statements;
        String value = by("(%s) %% 10007", "modulo(%s, 10007)", "(%s) %% 10007").formatted(own);
        switch (random.nextInt(9)) {
            case 0, 1 -> {
                String scalar = language == Language.C && random.nextBoolean()
                        ? "u" + statements
                        : language == Language.C && declaredAbove ? "v" : "t";
                String type = scalar.startsWith("u") ? "long " : "";
                if (!type.isEmpty() && statements % 2 == 1) {
                    line(level, type + scalar + "[2];");
                    scalar += "[1]";
                    type = "";
                }
                line(level, type + scalar + " = " + value + end);
                line(
                        level,
                        element(inner) + " = " + scalar + " + " + ++statements + end
                                + by("  // kept", "  ! kept", "  # kept"));
            }
            case 2 -> line(level, "s = s + " + value + end);
            case 3 -> {
                line(
                        level,
                        by("if (%s > 3000) %s = %s;", "if (%s > 3000) %s = %s", "if %s > 3000: %s = %s")
                                .formatted(element(inner), element(inner), value));
                statements++;
            }
            default -> line(level, element(inner) + " = " + value + end);
        }
    }
}
