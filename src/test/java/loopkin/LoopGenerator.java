package loopkin;

import java.util.List;
import java.util.Random;

/** Writes a random loop in C for a seed. Its bound is the symbol {@code n}, and its symbolic offset {@code k}. */
public final class LoopGenerator {
    public enum Kind {
        /** One loop over arrays: guards, strides, negative steps, distances up to 20. */
        CLASSIC,
        /** Also written scalars, induction variables, reductions and while loops. */
        SCALARS,
        /** Also symbolic offsets and strides, flips, and index arrays. */
        SUBSCRIPTS,
        /** Nests up to depth 4, imperfect and triangular, with scalars. */
        NESTS
    }

    private static final List<String> INDICES = List.of("i", "j", "l", "h");

    private final Kind kind;
    private final Random random;
    private final int arrays;
    private final boolean plain;
    private int depth;
    private int left;

    private LoopGenerator(Kind kind, long seed) {
        this.kind = kind;
        this.random = new Random(new java.util.SplittableRandom(seed).nextLong());
        this.arrays = 1 + random.nextInt(4);
        this.plain = random.nextBoolean();
        this.left = 1 + random.nextInt(kind == Kind.CLASSIC ? 5 : 6);
    }

    public static String loop(Kind kind, long seed) {
        return new LoopGenerator(kind, seed).file();
    }

    /** Of any kind. */
    public static String loop(long seed) {
        return loop(Kind.values()[Math.floorMod(seed, Kind.values().length)], seed);
    }

    private String file() {
        if (kind == Kind.CLASSIC) {
            return loop();
        }
        String before = pick("", "", "", "p = 2;\n", "p = n;\n", "k = 1;\n");
        String loop = chance(10) ? "if (k > 0) {\n" + loop() + "}\n" : loop();
        return "int n, k, p, q, w, ix[];\n" + before + loop;
    }

    private String loop() {
        String index = INDICES.get(depth);
        String head = head(index);
        depth++;
        boolean counter = kind == Kind.SCALARS && chance(8);
        String body = block(kind == Kind.NESTS && depth == 1 ? 60 : 0, depth == 1);
        depth--;
        return counter
                ? "i = " + pick("1", "k") + ";\nwhile (i " + pick("<", "<=") + " n) {\n" + body
                        + pick("w = i + 1; i = w + 1;", "i += 2; a[i] = 1;", "i++;") + "\n}\n"
                : head + " {\n" + body + "}\n";
    }

    private String head(String index) {
        String outer = depth == 0 ? "n" : INDICES.get(depth - 1);
        String low = depth > 0 && chance(15) ? outer + pick("", "+1") : pick("1", "1", "0", "2");
        String high = depth > 0 && chance(20)
                ? pick(outer, outer + "-1", "n-" + outer)
                : pick("n", "n", "n", "n-1", depth == 0 ? "7" : "3");
        String step = plain || chance(60) ? "1" : pick("2", "3");
        if (kind == Kind.SUBSCRIPTS && chance(6)) {
            step = "k*k+1";
        }
        return chance(20)
                ? "for (int %s = %s; %1$s >= %s; %1$s -= %s)".formatted(index, high, low, step)
                : "for (int %s = %s; %1$s <= %s; %1$s += %s)".formatted(index, low, high, step);
    }

    private String block(int nesting, boolean whole) {
        StringBuilder block = new StringBuilder();
        do {
            if (kind == Kind.NESTS && depth < INDICES.size() && chance(Math.max(nesting, 22))) {
                block.append(loop());
                continue;
            }
            left--;
            if (left > 0 && chance(25)) {
                block.append("if (")
                        .append(condition())
                        .append(") {\n")
                        .append(block(0, false))
                        .append("}");
                block.append(left > 0 && chance(40) ? " else {\n" + block(0, false) + "}\n" : "\n");
            } else {
                block.append(statement()).append(";\n");
            }
        } while (left > 0 && (whole || chance(45)));
        return block.toString();
    }

    private String statement() {
        if ((kind == Kind.SCALARS && chance(55)) || (kind != Kind.CLASSIC && chance(kind == Kind.NESTS ? 30 : 15))) {
            String e = element();
            String index = index();
            return switch (random.nextInt(12)) {
                case 0, 1, 2 -> pick("t", "u", "t", "u", "s", "z") + " = " + value();
                case 3 -> pick("s += ", "s -= ", "s = 1 + s + ") + value();
                case 4 -> "g *= " + e + " > 0 ? 2 : -1";
                case 5 -> pick("m = fmax(m, " + e + ")", "m = " + e + " < m ? " + e + " : m");
                case 6 -> "if (%s %s m) m = %1$s".formatted(e, pick(">", "<="));
                case 7 ->
                    "if (%s %s z) { z = %1$s; w = %s; }"
                            .formatted(e, pick(">", ">=", "<"), pick(index, "ix[" + index + "]"));
                case 8, 9 -> pick("p++", "p += 2", "p -= k", "p = q + 1", "q--");
                default -> "q = " + pick("p + 1", index, "2 * " + index + " + p", index + " << 1");
            };
        }
        return element() + pick(" = ", " = ", " = ", " += ") + value();
    }

    private String condition() {
        if (kind == Kind.SUBSCRIPTS && chance(35)) {
            return pick(index(), "n-" + index())
                    + pick(" < ", " <= ", " > ", " >= ", " == ", " != ")
                    + pick("k", "3", "n/2");
        }
        String test = operand() + pick(" > ", " < ", " != ", " >= ") + (chance(70) ? "0" : element());
        return chance(12) ? test + pick(" && ", " || ") + element() + " > 1" : test;
    }

    private String value() {
        return switch (random.nextInt(8)) {
            case 0 -> Integer.toString(random.nextInt(9));
            case 1 -> operand() + " + " + index();
            case 2, 3 -> operand();
            case 4 -> "fabs(" + operand() + ") - 2";
            default -> operand() + pick(" + ", " - ") + operand();
        };
    }

    private String operand() {
        boolean scalar = (kind == Kind.SCALARS && chance(30)) || (kind != Kind.CLASSIC && chance(8));
        return scalar ? pick("t", "t", "u", "u", "p", "q", "s") : element();
    }

    private String element() {
        if (kind == Kind.NESTS && chance(70)) {
            boolean straight = chance(80);
            String row = straight ? "i" : index();
            String column = straight ? INDICES.get(depth - 1) : index();
            return "xyv".charAt(random.nextInt(Math.min(arrays, 3))) + "[" + row + offset() + "][" + column + offset()
                    + "]";
        }
        return (char) ('a' + random.nextInt(arrays)) + "[" + subscript() + "]";
    }

    private String subscript() {
        String i = index();
        if (kind == Kind.SUBSCRIPTS && chance(35)) {
            return pick(
                    i + "+k",
                    i + "-k",
                    i + "+n",
                    "k*" + i,
                    "k",
                    "n-" + i,
                    "n+1-" + i,
                    "1",
                    "n",
                    "n/2",
                    i + "/2",
                    i + "%3",
                    "ix[" + i + "]",
                    i + "*" + i);
        }
        if (kind != Kind.CLASSIC && chance(kind == Kind.SCALARS ? 15 : 5)) {
            return pick("p", "q", "p+1");
        }
        if (kind == Kind.NESTS && chance(20)) {
            return pick("i+" + i, "i*n+" + i, "2");
        }
        return plain || chance(70) ? i + offset() : pick("2*" + i, "3*" + i, "9-" + i, "20-2*" + i, "4") + offset();
    }

    private String offset() {
        int distance = chance(50) ? 0 : !plain && chance(25) ? random.nextInt(41) - 20 : random.nextInt(5) - 2;
        return distance == 0 ? "" : (distance > 0 ? "+" : "") + distance;
    }

    private String index() {
        return INDICES.get(chance(60) ? depth - 1 : random.nextInt(depth));
    }

    private boolean chance(int percent) {
        return random.nextInt(100) < percent;
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
