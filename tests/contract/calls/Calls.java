// The documented calls that the example does not make. Arguments: the server, and an app's key.

import java.util.List;
import sheepshead.ApiClient;
import sheepshead.ApiException;
import sheepshead.api.*;
import sheepshead.model.*;

public class Calls {
    public static void main(String[] args) throws Exception {
        var client = new ApiClient();
        var json = client.getObjectMapper();
        client.updateBaseUri(args[0]);
        var ann = new PlayersApi(client).createPlayer(new NewPlayer().name("Ann"), args[1], null);
        client.setRequestInterceptor(call -> call.header("X-App-Key", args[1]).header("X-Player-Id", ann.getId()));

        var tables = new TablesApi(client);
        var view = tables.createTable(null, new NewTable()
            .rules(new AnyRules(new RulesRequest().preset(Preset.CALLED_ACE).noPick(RulesRequest.NoPickEnum.LEASTER)))
            .seats(List.of(new SeatRequest(new MySeat()), new SeatRequest(new BotSeat())))
            .fillWith(BotName.RANDOM).handCount(1).paceMs(0));
        var id = view.getId();
        assert view.getSeats().get(0).getPlayerId().equals(ann.getId());

        view = tables.getTable(id, 30.0, null, "turn");
        try {
            tables.takeAction(id, new Action(new PlayAction().card("QC")), null, view.getVersion() + 1000, null);
            assert false;
        } catch (ApiException refusal) {
            assert json.readValue(refusal.getResponseBody(), Problem.class).getCode().equals("stale_version");
        }
        var analysis = new AnalysisApi(client);
        tables.takeAction(id, analysis.askCoach(id, null).getOptions().get(0).getAction(), null, null, null);
        while (!(view = tables.getTable(id, 30.0, null, "turn")).getStatus().equals("finished")) {
            tables.takeAction(id, view.getLegalActions().get(0), null, null, "turn " + view.getVersion());
        }

        var replays = new ReplaysApi(client);
        var record = replays.getRecord(id, 1, null);
        assert !replays.replayRecord(new AnyRecord(record), null).getFrames().isEmpty();
        analysis.reviewRecord(new AnyRecord(record), 30.0);
        var begun = new WrittenRecord().dealer(record.getDealer()).hands(record.getHands()).blind(record.getBlind());
        assert !replays.refereeRecord(new AnyRecord(begun.actions(List.of()))).getFinished();
        var disputes = new DisputesApi(client);
        disputes.createDispute(id, 1, new NewDispute().reason("A renege?"), null);
        disputes.createRuling(id, 1, new NewRuling().ruling(NewRuling.RulingEnum.STAND), null);
        for (var event : new EventsApi(client).listEvents(id, null, null, null).getEvents()) {
            assert !(event.getActualInstance() instanceof OtherEvent);
        }

        var rules = new AnyRules(view.getRules());
        assert tables.createTable(null, new NewTable().rules(rules)).getRules().equals(view.getRules());
        var night = new NewTournament().rules(rules).rounds(1).handCount(5);
        assert new TournamentsApi(client).createTournament(night, null).getRules().equals(view.getRules());
        assert new RulesApi(client).getRules().getPresets().containsKey("standard");
        tables.endTable(tables.createTable(null, new NewTable()).getId(), null, new EndRequest());

        assert new ProfilesApi(client).getPlayer(ann.getId()).getName().equals("Ann");
        new ProfilesApi(client).eraseMe();

        var later = "{\"type\":\"toast\",\"to\":\"Ann\"}";
        assert json.writeValueAsString(json.readValue(later, Action.class)).equals(later);
    }
}
