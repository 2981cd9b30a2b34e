package app.lote.ui.today;

import app.lote.model.job.JobStatus;
import app.lote.ui.jobs.JobCardController;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.controls.Prose;
import app.lote.ui.kit.navigation.Place;
import app.lote.ui.kit.navigation.ScreenContext;
import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** Shows groups of cards under their headings. A job keeps its card, and the keyboard, as it moves from one group to the next. */
final class CardList {
    private final ScreenContext context;
    private final VBox list = new VBox(8);
    private final Map<CardGroup, Node> headings = new EnumMap<>(CardGroup.class);
    private final Map<Long, JobView> jobs = new HashMap<>();
    private final Map<NoteCard, Node> notes = new HashMap<>();
    private final Set<CardGroup> unfolded = EnumSet.noneOf(CardGroup.class);
    private final Node toHistory;

    private record JobView(ObjectProperty<JobStatus> job, Node view) {}

    CardList(ScreenContext context) {
        this.context = context;
        this.toHistory = new LabelledAction(
                        context.text("today.to-history"),
                        () -> context.navigator().go(Place.Screen.HISTORY))
                .button(Styles.FLAT, Styles.ACCENT);
    }

    Node view() {
        return list;
    }

    void show(Map<CardGroup, List<? extends Card>> groups) {
        List<Node> nodes = new ArrayList<>();
        groups.forEach((group, cards) -> {
            if (cards.isEmpty()) {
                return;
            }
            Map<Object, Integer> seen = new HashMap<>();
            List<? extends Card> shown = cards.stream()
                    .filter(card ->
                            unfolded.contains(group) || seen.merge(card.kind(), 1, Integer::sum) <= group.firstShown())
                    .toList();
            nodes.add(headings.computeIfAbsent(group, this::heading));
            shown.stream().map(this::viewOf).forEach(nodes::add);
            if (group == CardGroup.DONE) {
                nodes.add(toHistory);
            } else if (cards.size() > shown.size()) {
                nodes.add(new LabelledAction(context.text("today.more", cards.size() - shown.size()), () -> {
                            unfolded.add(group);
                            show(groups);
                        })
                        .button(Styles.FLAT, Styles.ACCENT));
            }
        });
        jobs.values().removeIf(job -> !nodes.contains(job.view()));
        notes.values().retainAll(nodes);
        Bind.children(list, nodes);
    }

    private Node heading(CardGroup group) {
        return Prose.line(context.text("today.group." + group.key()), "caption", "group-heading");
    }

    private Node viewOf(Card card) {
        if (card instanceof NoteCard note) {
            return notes.computeIfAbsent(note, added -> added.view(context));
        }
        JobStatus job = ((Card.OfJob) card).job();
        JobView shown = jobs.computeIfAbsent(job.id(), id -> {
            ObjectProperty<JobStatus> followed = new SimpleObjectProperty<>(job);
            return new JobView(followed, JobCardController.onToday(context, followed));
        });
        shown.job().set(job);
        return shown.view();
    }
}
