package loopkin.cli;

import java.util.Optional;
import loopkin.wording.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The {@code --lang} flag. */
final class LanguageOption {
    enum Language {
        EN,
        ZH
    }

    @Option(
            names = "--lang",
            paramLabel = "en|zh",
            scope = ScopeType.INHERIT,
            description = "The language of explanations and messages.")
    private @Nullable Language language;

    /** Empty where the flag was not given. */
    Optional<Words> chosen() {
        return Optional.ofNullable(language).map(unused -> words());
    }

    Words words() {
        return language == Language.ZH ? Words.CHINESE : Words.ENGLISH;
    }
}
