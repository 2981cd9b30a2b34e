package app.lote.intake;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.File;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** {@code docs/openapi.yaml}, as a judge of real replies. A property that it does not describe counts as wrong. */
final class ApiSpec {
    private static final JsonNode SPEC = load();
    /** What the spec says that any route may answer. Every other status must stand under its own route. */
    private static final Set<Integer> ANYWHERE = Set.of(401, 403, 404, 405, 500);

    private ApiSpec() {}

    /** The request is a method and a URL, as in an HTTP request's first line. */
    static void assertDescribes(String request, int status, String head, String body) {
        String[] words = request.split("[ ?]", -1);
        JsonNode response = SPEC.path("paths")
                .path(words[1].replaceFirst("\\d+", "{id}"))
                .path(words[0].toLowerCase(Locale.ROOT))
                .path("responses")
                .path(Integer.toString(status));
        if (response.isMissingNode()) {
            assertThat(status).as("a status that %s does not list", request).isIn(ANYWHERE);
            response = SPEC.at("/components/responses/Error");
        } else if (response.has("$ref")) {
            response = SPEC.at(response.get("$ref").asString().substring(1));
        }
        response.path("headers")
                .propertyNames()
                .forEach(name -> assertThat(head).containsIgnoringCase(name + ":"));
        assertThat(head).containsIgnoringCase("Content-Type: application/json");
        ObjectNode schema =
                (ObjectNode) response.at("/content/application~1json/schema").deepCopy();
        schema.set("components", SPEC.get("components"));
        assertThat(SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                        .getSchema(schema)
                        .validate(
                                body,
                                InputFormat.JSON,
                                context -> context.executionConfig(config -> config.formatAssertionsEnabled(true))))
                .as("%s gave %s", request, body)
                .isEmpty();
    }

    static List<String> queryParameters() {
        return SPEC.at("/paths/~1imports/post/parameters")
                .valueStream()
                .filter(parameter -> parameter.path("in").asString().equals("query"))
                .map(parameter -> parameter.path("name").asString())
                .toList();
    }

    private static JsonNode load() {
        JsonNode spec = new YAMLMapper().readTree(new File("docs/openapi.yaml"));
        forbidOtherProperties(spec);
        return spec;
    }

    private static void forbidOtherProperties(JsonNode node) {
        node.forEach(ApiSpec::forbidOtherProperties);
        if (node instanceof ObjectNode object && object.has("properties")) {
            object.put("additionalProperties", false);
        }
    }
}
