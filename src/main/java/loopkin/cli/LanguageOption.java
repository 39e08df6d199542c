package loopkin.cli;

import loopkin.lesson.wording.Words;
import picocli.CommandLine.Option;

/** The {@code --lang} flag. */
final class LanguageOption {
    enum Language {
        EN,
        ZH
    }

    @Option(names = "--lang", paramLabel = "en|zh", description = "The language of explanations and messages.")
    private Language language = Language.EN;

    Words words() {
        return language == Language.ZH ? Words.CHINESE : Words.ENGLISH;
    }
}
