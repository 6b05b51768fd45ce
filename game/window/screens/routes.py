"""Every screen, with its name and key. The lobby's links, the menu and Help are made from it."""

from game.window.shell import Route

ROUTES = (
    Route("table", "Table", "playing:Playing"),
    Route("lobby", "Lobby", "lobby:LobbyScreen", "F2", icon="lobby"),
    Route("history", "History", "history:History", "F3", icon="history"),
    Route("strategy", "Strategy", "strategy:Strategy", "F4", icon="strategy"),
    Route("train", "Train", "train:Train", "F5", icon="train"),
    Route("help", "Help", "help:Help", "F1", icon="help"),
    Route("settings", "Settings", "settings:SettingsSheet", "S", icon="settings"),
    Route("menu", "Menu", "menu:Menu", "Esc"),
    Route("seats", "Seats", "seats:Seats", "F6"),
    Route("coach", "When should the coach speak?", "coach_modes:CoachModes"),
    Route("figures", "The coach’s figures", "coach_figures:CoachFigures", "E"),
    Route("new-game", "Start a new game?", "new_game:ConfirmNewGame"),
    Route("unsaved", "Quit without saving?", "unsaved:Unsaved"),
    Route("game-over", "Game over", "game_over:GameOver"),
    Route("rules", "Rules", "table_rules:TableRules", "R"),
    Route("own-tables", "Your own tables", "own_tables:OwnTablesSheet"),
    Route("rule-editor", "Set the rules", "rule_editor:RuleEditor"),
    Route("table-name", "Name this table", "table_name:TableName"),
    Route("remove-table", "Remove this table?", "remove_table:ConfirmRemoval"),
    Route("games", "Choose a game", "game_list:GameList"),
    Route("replay", "Replay", "replay:ReplayScreen"),
    Route("try-again", "Try it again", "try_again:TryAgain"),
    Route("drill", "Drill", "drill:DrillScreen"),
    Route("countdown", "Count down", "countdown:Countdown"),
    Route("count-question", "What is the running count?", "count_question:CountQuestion"),
    Route("scenarios", "Scenarios", "scenarios:Scenarios"),
    Route("cases", "All cases", "case_list:CaseList", "L"),
)
