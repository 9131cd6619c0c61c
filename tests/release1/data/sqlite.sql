CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
CREATE TABLE learners (
	id VARCHAR(32) NOT NULL,
	created_at DATETIME NOT NULL,
	seen_at DATETIME NOT NULL,
	CONSTRAINT pk_learners PRIMARY KEY (id)
);
CREATE INDEX ix_learners_seen_at ON learners (seen_at);
CREATE TABLE score_sheets (
	id VARCHAR(32) NOT NULL,
	learner_id VARCHAR(32) NOT NULL,
	follow_token VARCHAR(32) NOT NULL,
	revision INTEGER NOT NULL,
	content JSON NOT NULL,
	created_at DATETIME NOT NULL,
	CONSTRAINT pk_score_sheets PRIMARY KEY (id),
	CONSTRAINT uq_score_sheets_follow_token UNIQUE (follow_token),
	CONSTRAINT fk_score_sheets_learner_id FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
CREATE INDEX ix_score_sheets_learner_id_created_at ON score_sheets (learner_id, created_at);
CREATE TABLE device_links (
	learner_id VARCHAR(32) NOT NULL,
	token VARCHAR(32) NOT NULL,
	CONSTRAINT pk_device_links PRIMARY KEY (learner_id),
	CONSTRAINT uq_device_links_token UNIQUE (token),
	CONSTRAINT fk_device_links_learner_id FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
CREATE TABLE lesson_progress (
	learner_id VARCHAR(32) NOT NULL,
	lesson VARCHAR(100) NOT NULL,
	best INTEGER,
	answered_at DATETIME NOT NULL,
	CONSTRAINT pk_lesson_progress PRIMARY KEY (learner_id, lesson),
	CONSTRAINT fk_lesson_progress_learner_id FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
CREATE TABLE lesson_answers (
	learner_id VARCHAR(32) NOT NULL,
	lesson VARCHAR(100) NOT NULL,
	question VARCHAR(100) NOT NULL,
	rules JSON NOT NULL,
	answer JSON NOT NULL,
	is_right BOOLEAN NOT NULL,
	CONSTRAINT pk_lesson_answers PRIMARY KEY (learner_id, lesson, question),
	CONSTRAINT fk_lesson_answers_learner_id FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
CREATE TABLE drill_rounds (
	id VARCHAR(32) NOT NULL,
	learner_id VARCHAR(32) NOT NULL,
	mode VARCHAR(16) NOT NULL,
	kind VARCHAR(16),
	level INTEGER,
	rules JSON NOT NULL,
	day DATE,
	length INTEGER,
	asked TEXT NOT NULL,
	marks TEXT NOT NULL,
	rating_before INTEGER,
	rating_after INTEGER,
	is_record BOOLEAN NOT NULL,
	started_at DATETIME NOT NULL,
	CONSTRAINT pk_drill_rounds PRIMARY KEY (id),
	CONSTRAINT fk_drill_rounds_learner_id FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
CREATE INDEX ix_drill_rounds_learner_id_kind_started_at ON drill_rounds (learner_id, kind, started_at);
CREATE TABLE drill_questions (
	round_id VARCHAR(32) NOT NULL,
	number INTEGER NOT NULL,
	learner_id VARCHAR(32) NOT NULL,
	level INTEGER,
	position JSON NOT NULL,
	answer TEXT NOT NULL,
	is_right BOOLEAN,
	rating_change INTEGER,
	answered_at DATETIME,
	CONSTRAINT pk_drill_questions PRIMARY KEY (round_id, number),
	CONSTRAINT fk_drill_questions_round_id FOREIGN KEY(round_id) REFERENCES drill_rounds (id) ON DELETE CASCADE,
	CONSTRAINT fk_drill_questions_learner_id FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
CREATE INDEX ix_drill_questions_learner_id ON drill_questions (learner_id);
CREATE TABLE drill_skills (
	learner_id VARCHAR(32) NOT NULL,
	kind VARCHAR(16) NOT NULL,
	rating INTEGER NOT NULL,
	answered INTEGER NOT NULL,
	answered_right INTEGER NOT NULL,
	evidence JSON NOT NULL,
	bests JSON NOT NULL,
	CONSTRAINT pk_drill_skills PRIMARY KEY (learner_id, kind),
	CONSTRAINT fk_drill_skills_learner_id FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
CREATE TABLE review_items (
	learner_id VARCHAR(32) NOT NULL,
	fingerprint VARCHAR(16) NOT NULL,
	position JSON NOT NULL,
	state INTEGER NOT NULL,
	step INTEGER,
	stability DOUBLE,
	difficulty DOUBLE,
	reviewed_at DATETIME NOT NULL,
	due_at DATETIME NOT NULL,
	CONSTRAINT pk_review_items PRIMARY KEY (learner_id, fingerprint),
	CONSTRAINT fk_review_items_learner_id FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
CREATE INDEX ix_review_items_learner_id_due_at ON review_items (learner_id, due_at);
CREATE TABLE matches (
	id VARCHAR(32) NOT NULL,
	learner_id VARCHAR(32) NOT NULL,
	rules JSON NOT NULL,
	bots JSON NOT NULL,
	guidance VARCHAR(16) NOT NULL,
	seed INTEGER NOT NULL,
	teaching BOOLEAN NOT NULL,
	clock BOOLEAN NOT NULL,
	stake_paid INTEGER,
	created_at DATETIME NOT NULL,
	revision INTEGER NOT NULL,
	helped BOOLEAN NOT NULL,
	coaching JSON NOT NULL,
	deadline DATETIME,
	updated_at DATETIME NOT NULL,
	deal_number INTEGER NOT NULL,
	totals JSON NOT NULL,
	result VARCHAR(4),
	CONSTRAINT pk_matches PRIMARY KEY (id),
	CONSTRAINT fk_matches_learner_id FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
CREATE INDEX ix_matches_learner_id_updated_at ON matches (learner_id, updated_at);
CREATE TABLE deals (
	match_id VARCHAR(32) NOT NULL,
	number INTEGER NOT NULL,
	dealer VARCHAR(1) NOT NULL,
	"before" JSON NOT NULL,
	hands JSON NOT NULL,
	actions TEXT NOT NULL,
	finished BOOLEAN NOT NULL,
	CONSTRAINT pk_deals PRIMARY KEY (match_id, number),
	CONSTRAINT fk_deals_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
CREATE TABLE deal_reviews (
	match_id VARCHAR(32) NOT NULL,
	number INTEGER NOT NULL,
	verdicts JSON,
	share_token VARCHAR(32),
	CONSTRAINT pk_deal_reviews PRIMARY KEY (match_id, number),
	CONSTRAINT uq_deal_reviews_share_token UNIQUE (share_token),
	CONSTRAINT fk_deal_reviews_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
