package gcworkbench.cli.json;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import gcworkbench.analysis.findings.Finding;
import gcworkbench.analysis.findings.Problem;
import gcworkbench.analysis.findings.Remedy;
import gcworkbench.analysis.rules.Findings;
import org.jspecify.annotations.Nullable;

/** The findings as one flat list, in which a symptom follows its cause and names it. */
public final class FindingsJson {
    private FindingsJson() {}

    public static JsonArray of(Findings findings) {
        JsonArray json = new JsonArray();
        for (Problem problem : findings.problems()) {
            json.add(finding(problem.cause(), null));
            problem.symptoms()
                    .forEach(
                            symptom -> json.add(finding(symptom, problem.cause().id())));
        }
        return json;
    }

    private static JsonObject finding(Finding finding, @Nullable String causeId) {
        JsonObject json = RunJson.texts("id", finding.id(), "title", finding.title(), "text", finding.text());
        json.addProperty("symptomOf", causeId);
        json.add("remedies", RunJson.array(finding.remedies(), FindingsJson::remedy));
        return json;
    }

    private static JsonObject remedy(Remedy remedy) {
        JsonObject json = RunJson.texts("title", remedy.title(), "text", remedy.text());
        json.add("flags", RunJson.array(remedy.flags(), JsonPrimitive::new));
        return json;
    }
}
