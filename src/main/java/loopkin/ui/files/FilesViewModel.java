package loopkin.ui.files;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import loopkin.derivation.Samples;
import loopkin.document.AtomicFiles;
import loopkin.document.Document;
import loopkin.document.DocumentException;
import loopkin.document.DocumentFiles;
import loopkin.document.ExportSettings;
import loopkin.document.RecoveryStore;
import loopkin.method.hierarchy.PictureDetail;
import loopkin.ui.session.Session;
import loopkin.wording.SampleWords;
import loopkin.wording.Words;

/** New, Open and Save, the mark for unsaved changes, and recovery after a kill. */
public final class FilesViewModel {
    /** @param name empty for work that has none yet */
    public record Title(String name, boolean unsaved) {}

    private final Session session;
    private final Prompts prompts;
    private final Settings settings;
    private final Recovery recovery;
    private final ObjectProperty<Title> title = new SimpleObjectProperty<>(new Title("", false));
    private Optional<Path> file = Optional.empty();
    private String name = "";
    private Optional<Document> saved;
    private Predicate<Path> diverted = path -> false;

    public FilesViewModel(Session session, Prompts prompts, Settings settings, RecoveryStore store) {
        this.session = session;
        this.prompts = prompts;
        this.settings = settings;
        this.recovery = new Recovery(store, session);
        saved = Optional.of(session.document());
        session.work().subscribe(work -> changed());
        session.export().subscribe(export -> changed());
    }

    public ObservableValue<Title> title() {
        return title;
    }

    public Optional<Path> file() {
        return file;
    }

    public List<Path> recent() {
        return settings.recent();
    }

    /** A name for files that are made from this work. */
    public String stem() {
        return name.isEmpty() ? "loop" : name.replaceFirst("(?<=.)\\.[^.]*$", "");
    }

    public void create() {
        if (mayDrop()) {
            show(Document.of(""), Optional.empty(), "");
        }
    }

    public void open(Samples.Sample sample, Words words) {
        if (mayDrop()) {
            show(Document.of(SampleWords.source(sample, words)), Optional.empty(), sample.name());
        }
    }

    public void open() {
        prompts.fileToOpen(file).ifPresent(this::open);
    }

    /** Lets something else have the first say on each file to open; it returns true where it has dealt with it. */
    public void divert(Predicate<Path> other) {
        diverted = other;
    }

    public void open(Path path) {
        if (diverted.test(path)) {
            return;
        }
        // Asked first, since the answer may be to save to this very file.
        if (!mayDrop()) {
            return;
        }
        try {
            show(DocumentFiles.open(path), Optional.of(path), path.getFileName().toString());
            settings.remember(path);
        } catch (DocumentException e) {
            prompts.complain(words -> words.say("ui.file.unreadable", path, e.say(words)));
        } catch (IOException e) {
            prompts.complain(words -> words.say("ui.file.unreadable", path, reason(e, words)));
        }
    }

    private static String reason(IOException e, Words words) {
        return e instanceof NoSuchFileException
                ? words.say("ui.file.missing")
                : e instanceof AccessDeniedException ? words.say("ui.file.denied") : String.valueOf(e.getMessage());
    }

    /** A source file or a figure is never overwritten with a document. */
    public boolean save() {
        return file.filter(FilesViewModel::isDocument).map(this::saveTo).orElseGet(this::saveAs);
    }

    public boolean saveAs() {
        return prompts.fileToSave(file, stem() + DocumentFiles.EXTENSION)
                .map(this::saveTo)
                .orElse(false);
    }

    /** Whether the window may close. */
    public boolean close() {
        boolean agreed = mayDrop();
        if (agreed) {
            recovery.clear();
        }
        return agreed;
    }

    /** Offers the work that earlier runs left unsaved, newest first, until one is taken. */
    public void offerRecovery() {
        try {
            for (RecoveryStore.Recovered work : recovery.abandoned()) {
                Optional<Boolean> answer = prompts.whetherToRecover(work);
                if (answer.isEmpty()) {
                    return;
                }
                if (answer.get()) {
                    String fileName = work.original()
                            .map(path -> path.getFileName().toString())
                            .orElse("");
                    show(work.document(), work.original(), fileName);
                    saved = Optional.empty();
                    changed();
                    recovery.adopt(work);
                    return;
                }
                work.discard();
            }
        } catch (IOException e) {
            prompts.complain(words -> words.say("ui.recovery.failed", e));
        }
    }

    static boolean isDocument(Path path) {
        return path.toString().toLowerCase(Locale.ROOT).endsWith(DocumentFiles.EXTENSION);
    }

    private boolean saveTo(Path path) {
        Document document = session.document();
        try {
            DocumentFiles.save(document, path);
        } catch (IOException e) {
            prompts.complain(words -> AtomicFiles.explain(path, e, words));
            return false;
        }
        file = Optional.of(path);
        name = path.getFileName().toString();
        saved = Optional.of(document);
        settings.remember(path);
        changed();
        session.attention().tell(words -> words.say("ui.file.saved", path));
        return true;
    }

    private boolean mayDrop() {
        return !title.get().unsaved || prompts.mayDrop(name, this::save);
    }

    private void show(Document document, Optional<Path> from, String newName) {
        // The editor ends lines with a line feed alone, and errors are placed by offset.
        Document plain = document.withSource(document.source().replaceAll("\\r\\n?", "\n"));
        file = from;
        name = newName;
        saved = Optional.of(plain);
        session.open(plain);
        changed();
    }

    private void changed() {
        Document now = session.document();
        boolean unsaved = !saved.map(this::essence).equals(Optional.of(essence(now)));
        if (unsaved) {
            recovery.keepSoon(now, file);
        } else if (title.get().unsaved) {
            recovery.clear();
        }
        title.set(new Title(name, unsaved));
    }

    /**
     * Looking at a loop or a piece, selecting in it or colouring it by thread is no change to the work. Nor are the plain
     * settings of an export, unless a document keeps them.
     */
    private List<Object> essence(Document document) {
        Set<List<Object>> work = Stream.concat(Stream.of(document), document.others().stream())
                .filter(Document::isWorkedOn)
                .map(part -> List.<Object>of(
                        part.options().loop(),
                        part.options().transformations(),
                        part.view().withSelection(Set.of()).withDetail(PictureDetail.AUTO),
                        part.pieces().stream()
                                .filter(Document.Work::isWorkedOn)
                                .map(piece -> List.of(piece.piece(), piece.chosen(), piece.moves()))
                                .toList()))
                .collect(Collectors.toSet());
        return List.of(
                document.source(),
                document.options().on(OptionalInt.empty(), List.of()),
                file.filter(FilesViewModel::isDocument).isPresent()
                        ? document.export().with(ExportSettings.Option.BY_THREAD, false)
                        : document.export().composition(),
                work);
    }
}
