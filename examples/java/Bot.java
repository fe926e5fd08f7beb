// Play a hand against house bots, on a client generated from the server's spec.
//
//   uvx openapi-generator-cli@7.26.0 generate -c openapi-generator.yaml -i http://127.0.0.1:8000/openapi.yaml
//   mvn -q -f client package
//   java -cp 'client/target/classes:client/target/lib/*' Bot.java http://127.0.0.1:8000

import java.util.List;
import java.util.Random;
import sheepshead.ApiClient;
import sheepshead.ApiException;
import sheepshead.api.*;
import sheepshead.model.*;

public class Bot {
    /** Your strategy goes here. Any entry of the list will do. */
    static Action choose(List<Action> legal) {
        return legal.get(new Random().nextInt(legal.size()));
    }

    public static void main(String[] args) throws ApiException {
        var url = args.length > 0 ? args[0] : "http://127.0.0.1:8000";
        var client = new ApiClient();
        client.updateBaseUri(url);
        var me = new PlayersApi(client).createPlayer(new NewPlayer().name("Java bot"), null, null);
        client.setRequestInterceptor(call -> call.header("Authorization", "Bearer " + me.getToken()));

        var tables = new TablesApi(client);
        var view = tables.createTable(null, new NewTable().fillWith(BotName.CLUB).handCount(1).paceMs(0));
        var id = view.getId();
        System.out.println("Playing at " + url + "/tables/" + id);

        while (!view.getStatus().equals("finished")) {
            view = view.getLegalActions().isEmpty()
                ? tables.getTable(id, 30.0, null, "turn")
                : tables.takeAction(id, choose(view.getLegalActions()), null, null, null);
        }

        for (var event : new EventsApi(client).listEvents(id, null, null, null).getEvents()) {
            if (event.getActualInstance() instanceof TrickWonEvent trick) {
                System.out.printf("Seat %d takes %d points%n", trick.getSeat(), trick.getPoints());
            }
        }
        for (var seat : new ScoresApi(client).getScoreSheet(id, null, null).getSeats()) {
            System.out.printf("%+4d %s%n", seat.getScore(), seat.getName());
        }
        var replays = new ReplaysApi(client);
        var verdict = replays.refereeRecord(new AnyRecord(replays.getRecord(id, 1, null)));
        System.out.println("The record's signature is " + verdict.getSignature().getStatus());
    }
}
