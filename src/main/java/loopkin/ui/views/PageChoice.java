package loopkin.ui.views;

import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import loopkin.ui.session.Session;

/** Which of some pages are offered, and which one is chosen. It outlives the panes. */
public final class PageChoice<P extends Page> {
    private final List<P> all;
    private final ObjectProperty<P> chosen;
    private final ObjectProperty<List<P>> offered = new SimpleObjectProperty<>(List.of());
    private List<P> useful = List.of();

    /** A page that the user has chosen stays while they edit the text, until they leave it. */
    private boolean held;

    /** The user's last choice. A page that only stood in for it gives way again. */
    private P preferred;

    public PageChoice(Session session, List<P> all) {
        this.all = all;
        preferred = all.get(0);
        chosen = new SimpleObjectProperty<>(all.get(0));
        session.work().subscribe(work -> {
            held &= work.opened().isEmpty();
            if (work.analysed()) {
                useful = all.stream()
                        .filter(page ->
                                work.derivation().filter(page::isOffered).isPresent())
                        .toList();
                if (!held) {
                    chosen.set(
                            useful.contains(preferred)
                                    ? preferred
                                    : useful.stream().findFirst().orElse(all.get(0)));
                }
                offer();
            }
        });
    }

    public ObservableValue<P> chosen() {
        return chosen;
    }

    public ObservableValue<List<P>> offered() {
        return offered;
    }

    public void choose(P page) {
        held = true;
        preferred = page;
        chosen.set(page);
        offer();
    }

    private void offer() {
        offered.set(all.stream()
                .filter(page -> useful.contains(page) || (held && page.equals(chosen.get())))
                .toList());
    }
}
