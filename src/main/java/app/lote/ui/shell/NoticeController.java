package app.lote.ui.shell;

import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.controls.Notice;
import app.lote.ui.kit.navigation.ScreenContext;
import atlantafx.base.theme.Styles;
import javafx.animation.PauseTransition;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.stage.Window;
import org.kordamp.ikonli.javafx.FontIcon;

final class NoticeController {
    private static final int SECONDS_SHOWN = 7;

    /** A text of more characters may not fit its one line. */
    private static final int LONGEST_LINE = 80;

    private final ScreenContext context;
    private final Notice notice;

    @FXML
    private HBox root;

    @FXML
    private FontIcon icon;

    @FXML
    private Label heading;

    @FXML
    private Label text;

    @FXML
    private HBox actions;

    @FXML
    private Button close;

    NoticeController(ScreenContext context, Notice notice) {
        this.context = context;
        this.notice = notice;
    }

    @FXML
    void initialize() {
        notice.tone().applyTo(root);
        icon.setIconCode(notice.tone().icon());
        heading.setText(notice.heading());
        Bind.line(text, new SimpleStringProperty(notice.text().replace("\n", " · ")));
        if (notice.text().length() > LONGEST_LINE) {
            actions.getChildren()
                    .add(new LabelledAction(context.text("today.foot.read"), this::showWhole)
                            .button(Styles.SMALL, Styles.FLAT, Styles.ACCENT));
        }
        Bind.action(close, this::dismiss);
        for (LabelledAction offered : notice.actions()) {
            actions.getChildren()
                    .add(new LabelledAction(offered.text(), () -> {
                                dismiss();
                                offered.effect().run();
                            })
                            .button(Styles.SMALL));
        }
        if (!notice.stays()) {
            leaveOnceSeen();
        }
    }

    /** Time passes only while the user is at the window, so news of a long job waits for them. */
    private void leaveOnceSeen() {
        PauseTransition stay = new PauseTransition(javafx.util.Duration.seconds(SECONDS_SHOWN));
        stay.setOnFinished(event -> dismiss());
        ObservableValue<Boolean> looking = root.sceneProperty()
                .flatMap(Scene::windowProperty)
                .flatMap(Window::focusedProperty)
                .flatMap(focused -> focused
                        ? root.hoverProperty().or(root.focusWithinProperty()).not()
                        : null);
        looking.orElse(false).subscribe(passing -> {
            if (passing) {
                stay.playFromStart();
            } else {
                stay.stop();
            }
        });
    }

    private void showWhole() {
        context.ask(notice.heading())
                .saying(notice.text())
                .orElse(context.text("ui.close"))
                .show();
    }

    private void dismiss() {
        context.session().notices().removeAll(notice);
    }
}
