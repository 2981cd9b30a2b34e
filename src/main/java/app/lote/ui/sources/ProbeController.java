package app.lote.ui.sources;

import app.lote.model.source.SourceProbeResult;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.Verdict;
import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;

final class ProbeController {
    private final ProbeViewModel model;

    @FXML
    private TextField probeSku;

    @FXML
    private Button test;

    @FXML
    private Label verdict;

    @FXML
    private Node exchange;

    @FXML
    private TextArea sent;

    @FXML
    private Label replyHeading;

    @FXML
    private TextArea reply;

    ProbeController(ProbeViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        probeSku.textProperty().bindBidirectional(model.sku);
        probeSku.setOnAction(event -> {
            event.consume();
            model.ask();
        });
        Bind.action(test, model::ask);
        Verdict.bind(verdict, model.verdict());
        Bind.shown(exchange, model.result().map(any -> true));
        sent.textProperty().bind(model.result().map(SourceProbeResult::request));
        replyHeading.textProperty().bind(model.replyHeading());
        reply.textProperty().bind(model.result().map(SourceProbeResult::reply));
        List.of(sent, reply).forEach(Bind::tabLeaves);
    }
}
