from ml_triage.store.repositories import list_repositories, repository_named, save_repository


def test_a_repository_imported_by_name_is_adopted_and_follows_renames(database):
    with database.write() as connection:
        imported = save_repository(connection, "example/project")
        assert save_repository(connection, "Example/Project", 7).id == imported.id
        assert save_repository(connection, "example/renamed", 7).id == imported.id
        assert [each.name for each in list_repositories(connection)] == ["example/renamed"]


def test_a_name_that_changes_hands_does_not_bring_its_issues_along(database):
    with database.write() as connection:
        first = save_repository(connection, "example/project", 7)
        second = save_repository(connection, "example/project", 8)
        assert second.id != first.id
        assert repository_named(connection, "example/project").github_id == 8
        assert save_repository(connection, "example/archive", 7).id == first.id
