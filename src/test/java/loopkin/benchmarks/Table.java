package loopkin.benchmarks;

import java.util.List;

/** The Markdown table of results. Rows are printed as they come, so a failure loses none. */
final class Table {
    private Table() {}

    static void head() {
        System.out.println("| Work | Target | Measured | |\n|---|--:|--:|---|");
    }

    /** @param unit follows both numbers */
    static void row(String work, double most, double measured, String unit) {
        System.out.printf(
                "| %s | %s %s | %s %s | %s |%n",
                work, number(most), unit, number(measured), unit, measured <= most ? "met" : "missed");
    }

    /** A figure that has no target. */
    static void row(String work, double measured, String unit) {
        System.out.printf("| %s | | %s %s | |%n", work, number(measured), unit);
    }

    static String number(double value) {
        return new java.math.BigDecimal(value, new java.math.MathContext(3))
                .stripTrailingZeros()
                .toPlainString();
    }

    /** The least value that this share of the values do not exceed. */
    static double percentile(List<Double> values, double share) {
        return values.stream().sorted().toList().get((int) Math.ceil(share * values.size()) - 1);
    }
}
