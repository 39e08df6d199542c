package loopkin.wording;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import loopkin.derivation.Samples;

/** The titles and lessons of the shipped loops, which their files hold in English. */
public final class SampleWords {
    /** Each line has an English text and its Chinese, with a tab between. */
    private static final Map<String, String> CHINESE = Samples.text("zh.tsv")
            .lines()
            .map(line -> line.split("\t"))
            .collect(Collectors.toMap(row -> row[0], row -> row[1], (first, second) -> first));

    private SampleWords() {}

    /** A text with no translation stays as it is. */
    public static String of(String english, Words words) {
        return words.isChinese() ? CHINESE.getOrDefault(english, english) : english;
    }

    /** A sample's text, with its opening comments translated. */
    public static String source(Samples.Sample sample, Words words) {
        return sample.source()
                .replaceFirst(Pattern.quote(sample.title()), Matcher.quoteReplacement(of(sample.title(), words)))
                .replaceFirst(Pattern.quote(sample.lesson()), Matcher.quoteReplacement(of(sample.lesson(), words)));
    }
}
